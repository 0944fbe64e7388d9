import type { Size } from "../../core/geometry.ts";

/** In CSS pixels, as every length here. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** For a board that is looked at more than hit: the smallest cell that is worth it to show the whole. */
  readonly smallestWhole?: number;
}

/** Below this a cell is hard to hit, and the board scrolls instead of shrinking. */
const SMALLEST_FIT = 22;
const LARGEST_FIT = 60;
const SCROLLING_CELL = 32;

/** The cell size that shows the whole board, or else its whole width or height, or else is easy to hit. */
export function fittedCell({ cols, rows }: Size, room: Room): number {
  const sides = [room.width / cols, room.height / rows];
  if (Math.min(...sides) >= (room.smallestWhole || SMALLEST_FIT)) return Math.min(...sides, LARGEST_FIT);
  return Math.max(...sides) >= SMALLEST_FIT ? Math.min(Math.max(...sides), SCROLLING_CELL) : SCROLLING_CELL;
}

/** Whether a board is too wide for a room, but would fit with rows and columns swapped. */
export function fitsBetterTurned({ cols, rows }: Size, room: Room): boolean {
  return room.width / cols < SMALLEST_FIT && room.width / rows >= SMALLEST_FIT;
}

/** Whether a panel has taken room that the board cannot spare. Its cells then keep their size, and it scrolls. */
export function isSqueezed({ cols, rows }: Size, room: Room, before: Room): boolean {
  const hasShrunk = room.width < before.width || room.height < before.height;
  return hasShrunk && Math.min(room.width / cols, room.height / rows) < SCROLLING_CELL;
}
