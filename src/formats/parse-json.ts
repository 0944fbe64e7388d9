import { MinesweeperError } from "../core/errors.ts";
import { checkJsonSize } from "./limits.ts";

/** A list pasted from a program may end in a comma. A space takes its place, so that columns stay as they were. */
export function withoutLastCommas(text: string): string {
  return text.replace(/,(?=\s*\])/g, " ");
}

/** `JSON.parse`, with an error that gives the place where the engine does. The text starts at `firstLine`. */
export function parseJson(text: string, firstLine?: number): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
    if (position === undefined) {
      const quoted = message.replace(" is not valid JSON", "").replace(/\s+/g, " ");
      throw new MinesweeperError(
        "bad-input",
        `This is not valid JSON: ${quoted}.`,
        firstLine ? { line: firstLine } : undefined,
      );
    }
    let line = firstLine ?? 1;
    let lineStart = 0;
    for (const { index } of text.slice(0, Number(position)).matchAll(/\n/g))
      [line, lineStart] = [line + 1, index + 1];
    const column = Number(position) - lineStart + 1;
    throw new MinesweeperError("bad-input", `This is not valid JSON: ${cause}.`, { line, column });
  }
}
