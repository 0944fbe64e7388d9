// Exercism's exercise: rows of equal length, with a space for a safe cell. The answer leaves zeros as spaces.
import { MinesweeperError } from "../core/errors.ts";
import { MAX_CELLS } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { some } from "../core/words.ts";
import { isSelfConsistent, minefieldOf } from "./lab/sheet.ts";
import { boundedText, tooManyCells } from "./limits.ts";
import { parseJson, withoutLastCommas } from "./parse-json.ts";
import { rowsOf, SPACED_ZEROS } from "./rows.ts";
import { headOf, type Source, splitLines, withoutNotes } from "./text.ts";

const AS_JSON = /^\s*(?:\[\s*(?:"|\]|'[* 1-8]*'(?<!'.'))|\{[^[]*"(?:minefield|garden)"\s*:)/;

/** A list for each row, as a program prints its arrays. */
const PRINTED_ROWS = /\][ \t]*[\r\n]\s*\[/;

function plainRows(text: string): string[] {
  const rows = splitLines(text);
  return rows.slice(0, rows.findLastIndex((row) => row !== "") + 1);
}

/** Plain lines are taken for Exercism's only where they cannot be spaced-out cells. */
export function isExercism(source: Source): boolean {
  const head = headOf(source);
  if (AS_JSON.test(withoutNotes(head))) return !PRINTED_ROWS.test(head);
  if (/[^* 1-8\r\n]/.test(head) || !head.includes(" ")) return false;
  const text = boundedText(source);
  if (!text.includes("*")) return false;
  const rows = plainRows(text);
  if (rows.some((row) => row.length !== rows[0].length)) return false;
  if (/\d/.test(text))
    return isSelfConsistent(rows.map((row) => ({ line: 0, cells: row.replaceAll(" ", ".") })));
  return rows.some((row) => row !== rows[0]) || (rows[0].startsWith(" ") && rows[0].endsWith(" "));
}

/** The rows of a JSON list, of a test case that holds one, or of plain lines. */
function exercismRows(text: string): string[] {
  if (!/^\s*[[{]/.test(text)) return plainRows(text);
  // Python and JavaScript quote strings either way.
  const value = Object(parseJson(withoutLastCommas(text.includes('"') ? text : text.replaceAll("'", '"'))));
  const { minefield, garden } = value.input ?? value;
  return minefield ?? garden ?? value;
}

/** Undefined for `[]` and `[""]`, which have no cells. */
function parse(rows: readonly string[]): Minefield | undefined {
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === "string")) {
    throw new MinesweeperError("bad-input", "An Exercism board is a list of strings.");
  }
  if (rows.length * rows[0]?.length > MAX_CELLS) throw tooManyCells();
  rows.forEach((row, y) => {
    const x = row.search(/[^* .0-8]/);
    if (x >= 0) {
      throw new MinesweeperError("bad-input", `Row ${y + 1}, column ${x + 1} is neither a * nor a space.`);
    }
    if (row.length !== rows[0].length) {
      throw new MinesweeperError(
        "bad-input",
        `Row ${y + 1} has ${some(row.length, "cell")}, but row 1 has ${rows[0].length}.`,
      );
    }
  });
  return rows[0] ? minefieldOf(rows.map((cells) => ({ cells }))) : undefined;
}

export function readExercism(text: string): Minefield {
  const minefield = parse(exercismRows(withoutNotes(text)));
  if (!minefield) throw new MinesweeperError("bad-input", "This Exercism board has no cells.");
  return minefield;
}

/** Exercism's answer: the rows with each count from 1 to 8 filled in. */
export function annotate(rows: readonly string[]): string[] {
  const minefield = parse(rows);
  return minefield ? rowsOf(minefield, SPACED_ZEROS) : [...rows];
}
