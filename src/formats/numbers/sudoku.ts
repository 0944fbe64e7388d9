const SIDE = 9;
const BOX_SIDE = 3;
/** With every decoration, 81 digits take fewer characters than this. */
const LONGEST_LINE = 400;

const hasNoRepeat = (row: string): boolean => !/([1-9]).*\1/.test(row);

/** A Sudoku typed as 81 digits, on one line or nine. A dot is an empty cell, and reads as 0. */
export function sudokuIn(lines: readonly string[]): number[][] | undefined {
  if (lines.length !== 1 && lines.length !== SIDE) return undefined;
  if (lines.some((line) => line.length > LONGEST_LINE)) return undefined;
  const groups = lines.map((line) => line.split(/[\s|"]+/).filter(Boolean));
  const rows = groups.map((row) => row.join(""));
  const digits = rows.join("");
  if (!/^[\d.]{81}$/.test(digits) || rows.some((row) => row.length !== rows[0].length)) return undefined;
  const { length } = groups[0][0];
  if (groups.flat().some((group) => group.length !== length)) return undefined;
  // Nine rows such as "530 070 000" may also be three columns of numbers.
  const looksLikeNumbers = length === BOX_SIDE && 2 * rows.filter(hasNoRepeat).length < rows.length;
  if (looksLikeNumbers) return undefined;
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from(digits.slice(y * SIDE, (y + 1) * SIDE), (digit) => Number(digit) || 0),
  );
}
