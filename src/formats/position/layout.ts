// Which lines of a typed position are its header, its rows and its remarks.
import { MAX_CELLS, type Size } from "../../core/geometry.ts";
import { fail } from "../fail.ts";
import { checkRowLength, tooManyCells } from "../limits.ts";
import { countProse } from "../prose-limit.ts";
import { eachLine, type Line } from "../text.ts";
import { isEmpty, isProse, readRow } from "./row.ts";

const HEADER = /^[\s"]*(\d+) *[x×] *(\d+)(?: *[x×/] *(\d+))?[\s,;"]*$/i;
const MINE_TOTAL = /\bmines(?: left| remaining)?\s*[:=,;\t ]\s*(\d+)[\s,;"]*$|(?<![\d.,])(\d+) +mines?\b/i;

export interface Layout {
  readonly rows: Line[];
  /** How many cells the first row has. */
  firstWidth: number;
  size?: Size;
  mines?: number;
  /** Whether `mines` is what the game's counter showed, which leaves out the flags. */
  isMinesLeft?: boolean;
}

function takeHeader(layout: Layout, [, cols, rows, mines]: RegExpExecArray): void {
  layout.size = { cols: Number(cols), rows: Number(rows) };
  if (layout.size.cols * layout.size.rows > MAX_CELLS) throw tooManyCells();
  if (mines) Object.assign(layout, { mines: Number(mines), isMinesLeft: false });
}

function takeTotal(layout: Layout, remark: string): void {
  const [, after, before] = MINE_TOTAL.exec(remark) ?? [];
  if (layout.mines !== undefined || (after ?? before) === undefined) return;
  layout.mines = Number(after ?? before);
  layout.isMinesLeft = /\b(?:left|remain)/i.test(remark);
}

/** Parts the rows from the header and any titles above them, and from remarks below. */
export function layoutOf(text: string): Layout {
  const layout: Layout = { rows: [], firstWidth: 0 };
  const { rows } = layout;
  let remark: number | undefined;
  let proseLines = 0;
  for (const row of eachLine(text)) {
    checkRowLength(row);
    if (isEmpty(row.text)) continue;
    // "1x1x2" is also a row of five cells, so only a line above the rows can be the header.
    const header = rows.length === 0 && !layout.size && HEADER.exec(row.text);
    if (header) takeHeader(layout, header);
    else if (isProse(row.text)) {
      proseLines = countProse(proseLines, row);
      takeTotal(layout, row.text);
      if (rows.length > 0) remark ??= row.line;
    } else if (remark) fail("There is text between the rows. A file holds one position.", remark);
    else {
      if (rows.length === 0) for (const _ of readRow(row)) layout.firstWidth++;
      if (rows.push(row) * layout.firstWidth > MAX_CELLS) throw tooManyCells();
    }
  }
  return layout;
}
