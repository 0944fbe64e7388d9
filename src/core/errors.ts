/** Why a request failed. The codes are stable, so programs may branch on them. */
export type ErrorCode = "bad-input" | "too-large" | "impossible" | "out-of-budget";

/** A place in a text, counted from 1. */
export interface TextPlace {
  line: number;
  column?: number;
}

/** A failure that the input or request caused. A bad argument throws a RangeError or TypeError instead. */
export class MinesweeperError extends Error {
  override readonly name: string = "MinesweeperError";
  readonly code: ErrorCode;
  readonly place: TextPlace | undefined;

  constructor(code: ErrorCode, message: string, place?: TextPlace) {
    const column = place?.column === undefined ? "" : `, column ${place.column}`;
    super(place ? `Line ${place.line}${column}: ${message}` : message);
    this.code = code;
    this.place = place;
  }
}

/** Throws a RangeError unless `value` is a whole number from `least` to `most`. */
export function checkInteger(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}
