import { quote } from "./quote.ts";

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

/** The error for an argument of the wrong kind: "The start must be [x, y], not 3." */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${quote(value)}.`);
}

/** Throws a RangeError unless `value` is a whole number from `least` to `most`. */
export function checkInteger(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${quote(value)}.`);
  }
}

export function checkChance(name: string, value: number): void {
  if (!(typeof value === "number" && value >= 0 && value <= 1)) {
    throw new RangeError(`${name} must be from 0 to 1, not ${quote(value)}.`);
  }
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${quote(value)}.`);
  }
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") throw wrongType(name, "a function", value);
}

/** A misspelt or invented option, such as `seed` for `random`, would otherwise be ignored in silence. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options)[],
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw wrongType("The options", "an object", options);
  }
  for (const name in options) {
    if (!known.includes(name)) {
      throw new TypeError(`There is no option ${quote(name)}. Choose from ${known.join(", ")}.`);
    }
  }
}
