// What programs print around their cells: colours, labels, brackets, quotes, arrows and ruled lines.
import { asTyped, headOf } from "../text.ts";
import { parseRow } from "./row.ts";

const COLOUR_CODE = /\p{Cc}\[[\d;]*[A-Za-z]/gu;
const LETTER_M = /(?<![\p{L}'])m{1,9999}(?!\p{L})/giu;
const LETTERED_ROWS = /^[ \t]*A[ \t:|)]+[*.].*[\r\n]+[ \t]*B[ \t:|)]+[*.]/m;
const ROW_LETTER = /^[ \t]*[A-Z][ \t:|)]+(?=[*.\d])/gm;
/** A row's number, the mark of a quoted message, or a build tool's tag. */
const ROW_LABEL = /^\s*(?:row\s*\d+\s*[:|]?|\d+\s*[:)]|>|\[[a-z]+\])(?=\s*[*.\d[])/i;
const ARROW_TO_COUNTS = /([*.\]][ \t]*)[-=]{1,3}>(?=[\s*\d,[\]]+$)/;
/** Where a list starts: at the start of a line, or after a prompt if it holds mines. A prompt may hold "[0, 1]". */
const LIST_START = /^(?=\s*["'[])|\[ *["']?[*.]["']? *[\],; ]/;
/** Several rows on one line, which would pass for one. */
const LIST_OF_LISTS = /\], *\[/;
const RULED_LINE = /^[\s|+]*[-=_][-=_+][-=_\s|+]*$/;

/** The text with the symbols that rows are made of. Its lines stay where they were. */
export function withPlainSymbols(printed: string): string {
  const text = asTyped(printed);
  const bare = LETTERED_ROWS.test(headOf(text)) ? text.replace(ROW_LETTER, "") : text;
  return bare.includes("*") ? bare : bare.replace(LETTER_M, (letters) => "*".repeat(letters.length));
}

function withoutBrackets(text: string): string {
  const start = text.search(LIST_START);
  if (start < 0 || LIST_OF_LISTS.test(text)) return text;
  const cells = text.slice(start).replace(/["']/g, "").replace(/[[\]]/g, " ").trimEnd();
  if (!parseRow(cells, 0)) return text;
  // The bracket showed where the prompt ends, and a colon goes on showing it.
  return start > 0 ? `${text.slice(0, start)}:${cells}` : cells;
}

/** Takes off whatever dresses a row. A ruled line counts as blank. */
export function undress(line: string): string {
  if (!/[^*.\d ]/.test(line)) return line.trimEnd();
  if (RULED_LINE.test(line)) return "";
  const plain = line.replace(COLOUR_CODE, "").replace(ARROW_TO_COUNTS, "$1  |  ").trimEnd();
  const unlabelled = ROW_LABEL.test(plain) && withoutBrackets(plain.replace(ROW_LABEL, ""));
  return unlabelled && parseRow(unlabelled, 0) ? unlabelled : withoutBrackets(plain);
}
