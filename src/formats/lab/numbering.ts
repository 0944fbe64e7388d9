// Many programs number their rows down the side, and their columns along the top.
import { hasDot, parseRow, type Row } from "./row.ts";
import { isSelfConsistent } from "./sheet.ts";

const ROW_NUMBER = /^(\d+)[\s|]+/;

/** Whether a row is 0, 1, 2 and so on, or the same from 1: once, or once for each half. */
function isHeading({ text }: Row): boolean {
  if (/[^\d\s|]/.test(text)) return false;
  const numbers = text.split(/[\s|]+/).map(Number);
  return numbers[0] <= 1 && numbers.every((n, x) => n === numbers[0] || n === numbers[x - 1] + 1);
}

function unnumbered(rows: readonly Row[]): Row[] | undefined {
  const first = Number(ROW_NUMBER.exec(rows[0].text)?.[1]);
  if (!(first <= 1)) return undefined;
  const bare: Row[] = [];
  for (const { text, line } of rows) {
    const [label, number] = ROW_NUMBER.exec(text) ?? [];
    const row = label && Number(number) === first + bare.length && parseRow(text.slice(label.length), line);
    if (!row) return undefined;
    bare.push(row);
  }
  return bare;
}

/** The rows without their numbers, where those cannot be counts. */
export function withoutNumbering(rows: Row[]): Row[] {
  const [top, second] = rows;
  const isHeaded = second && top.cells.length < second.cells.length && isHeading(top);
  if (isHeaded) return unnumbered(rows.slice(1)) ?? rows;
  const bare = unnumbered(rows);
  const startsWithMines =
    bare?.every((row) => /^[*.]/.test(row.cells)) && bare.some((row) => hasDot(row.cells));
  // Counts that show a dot for zero may start the same way.
  return bare && startsWithMines && !isSelfConsistent(rows) ? bare : rows;
}
