type Numbers = Uint8Array | Int32Array | Float64Array;

/** A copy of `array` with room for twice `length` items, so that growing costs a constant for each. */
export function grown<Items extends Numbers>(array: Items, length: number): Items {
  const larger = new (array.constructor as new (length: number) => Items)(2 * length);
  larger.set(array);
  return larger;
}

/** Enough for the frontiers of ordinary games. */
export const FIRST_CAPACITY = 1024;
