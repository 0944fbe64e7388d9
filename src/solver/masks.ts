// A set of neighbours is a byte: one bit a direction, in reading order. A set of cells up to two steps
// away is a 25-bit window, also in reading order.

export const DIRECTIONS = 8;
export const DX: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];
export const DY: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];
export const ALL_DIRECTIONS = 0xff;
const MASKS = ALL_DIRECTIONS + 1;
const HIGHEST_BIT = 31;

export const WINDOW_SIDE = 5;
export const WINDOW_REACH = 2;
export const WINDOW_CELLS = WINDOW_SIDE * WINDOW_SIDE;
export const WINDOW_CENTRE = WINDOW_REACH * WINDOW_SIDE + WINDOW_REACH;

export function lowestBit(mask: number): number {
  return HIGHEST_BIT - Math.clz32(mask & -mask);
}

/** The bit by which the neighbour in `direction` points back. */
export function oppositeBit(direction: number): number {
  return 1 << (DIRECTIONS - 1 - direction);
}

const SIZES = new Uint8Array(MASKS);
/** A mask as the top left 3x3 block of a window. */
const BLOCKS = new Int32Array(MASKS);
const BLOCK_SHIFTS = Uint8Array.from(DX, (dx, direction) => (DY[direction] + 1) * WINDOW_SIDE + dx + 1);
const SHARED = new Uint8Array(WINDOW_CELLS * MASKS);

for (let mask = 1; mask < MASKS; mask++) {
  SIZES[mask] = SIZES[mask & (mask - 1)] + 1;
  BLOCKS[mask] = BLOCKS[mask & (mask - 1)] | (1 << BLOCK_SHIFTS[lowestBit(mask)]);
}
for (let direction = 0; direction < DIRECTIONS; direction++) {
  for (let onward = 0; onward < DIRECTIONS; onward++) {
    const row = (BLOCK_SHIFTS[direction] + BLOCK_SHIFTS[onward]) * MASKS;
    const back = oppositeBit(onward);
    for (let mask = back; mask < MASKS; mask = (mask + 1) | back) SHARED[row + mask] |= 1 << direction;
  }
}

export function sizeOf(mask: number): number {
  return SIZES[mask];
}

/** Places `mask`, which belongs to the neighbour in `direction`, in this cell's window. */
export function inWindow(direction: number, mask: number): number {
  return BLOCKS[mask] << BLOCK_SHIFTS[direction];
}

/** Which of this cell's neighbours are in `mask`, which belongs to the cell at `place` in its window. */
export function sharedWith(place: number, mask: number): number {
  return SHARED[place * MASKS + mask];
}
