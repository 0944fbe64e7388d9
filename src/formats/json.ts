// This project's own format. One board a line: {"cols":4,"rows":3,"mines":[[0,0],[3,2]],"start":[2,0]}
import { MinesweeperError } from "../core/errors.ts";
import type { Point } from "../core/geometry.ts";
import { Minefield } from "../core/minefield.ts";
import { parseJson } from "./parse-json.ts";
import { eachLine, withoutNotes } from "./text.ts";

/** A line of words above the first board. */
const TITLE = /^[^[{\r\n]+(?=[\r\n]\s*(?:\[\s*)?\{\s*"(?:cols|rows|mines)")/;

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*)?\{/.test(withoutNotes(text)) || TITLE.test(text);
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

// Checked by hand: a schema library takes several times as long as the parsing on a list of a million mines.
function boardOf(value: unknown, line?: number): Minefield {
  const bad = (message: string) => new MinesweeperError("bad-input", message, line ? { line } : undefined);
  const { cols, rows, mines, start } = Object(value);
  if (typeof cols !== "number" || typeof rows !== "number")
    throw bad('A board needs the numbers "cols" and "rows".');
  if (!Array.isArray(mines) || !mines.every(isPoint)) throw bad('"mines" must be a list of [x, y] pairs.');
  if (start != null && !isPoint(start)) throw bad('"start" must be an [x, y] pair.');
  try {
    return Minefield.fromPoints({ cols, rows }, mines, start ?? undefined);
  } catch (error) {
    throw error instanceof RangeError ? bad(error.message) : error;
  }
}

/** One board from one line. Errors name `line`, where it is given. */
export function readJsonLine(text: string, line?: number): Minefield {
  return boardOf(parseJson(text, line), line);
}

/** JSON lines, or one document that holds a board or a list of boards. */
export function* readJson(pasted: string): Generator<Minefield> {
  const text = withoutNotes(pasted).replace(TITLE, "");
  if (!/\}[ \t]*[\r\n]\s*\{/.test(text)) {
    for (const value of [parseJson(text)].flat()) yield boardOf(value);
    return;
  }
  for (const { text: content, line } of eachLine(text)) if (content.trim()) yield readJsonLine(content, line);
}
