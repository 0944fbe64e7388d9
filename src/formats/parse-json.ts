import { MinesweeperError } from "../core/errors.ts";
import { splitLines } from "./text.ts";

/** `JSON.parse`, with an error that gives the place where the engine does. The text starts at `firstLine`. */
export function parseJson(text: string, firstLine?: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const before = splitLines(text.slice(0, Number(position)));
    const line = (firstLine ?? 1) + before.length - 1;
    const place = position
      ? { line, column: before[before.length - 1].length + 1 }
      : firstLine
        ? { line }
        : undefined;
    throw new MinesweeperError("bad-input", "This is not valid JSON.", place);
  }
}
