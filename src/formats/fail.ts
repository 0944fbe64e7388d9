import { MinesweeperError } from "../core/errors.ts";

/** Refuses a text as bad input, at a line where there is one to name. */
export function fail(message: string, line?: number): never {
  throw new MinesweeperError("bad-input", message, line === undefined ? undefined : { line });
}
