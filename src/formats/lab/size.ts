// Reading a row costs far more than counting its cells, so a block that is plainly too large is refused first.
import { MAX_CELLS } from "../../core/geometry.ts";
import { tooManyCells } from "../limits.ts";

/** Both halves of the largest board, and some typed answers above them. */
export const MAX_BLOCK_CELLS = 2 * MAX_CELLS + 100;

const KINDS = [/[*.]/, /\d/, /[\r\n]/, /[\s|,;"'[\]]/];
const [SYMBOL, DIGIT, LINE_END, SEPARATOR] = KINDS.keys();
const KIND_BY_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  KINDS.findIndex((kind) => kind.test(String.fromCharCode(code))),
);
const REST_OF_LINE = /[^\r\n]+/y;

/** Counts low: digits that touch are one cell, and a line that holds anything else ends a block. */
export function checkBlockSizes(text: string): void {
  if (text.length <= MAX_BLOCK_CELLS) return;
  let cells = 0;
  let cellsAbove = 0;
  let firstLine = 1;
  for (let at = 0, line = 1, last = LINE_END; at < text.length; at++) {
    const kind = KIND_BY_CODE[Math.min(text.charCodeAt(at), KIND_BY_CODE.length - 1)];
    if (kind === SYMBOL || (kind === DIGIT && last !== DIGIT)) {
      if (cells === 0) firstLine = line;
      if (++cells > MAX_BLOCK_CELLS) throw tooManyCells(firstLine);
    } else if (kind === LINE_END) {
      if (cells === cellsAbove) cells = 0;
      cellsAbove = cells;
      line++;
      if (text.startsWith("\r\n", at)) at++;
    } else if (kind !== DIGIT && kind !== SEPARATOR) {
      cells = 0;
      cellsAbove = 0;
      REST_OF_LINE.lastIndex = at;
      if (REST_OF_LINE.test(text)) at = REST_OF_LINE.lastIndex - 1;
    }
    last = kind;
  }
}
