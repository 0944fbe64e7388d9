import { MINE } from "../../core/tile.ts";
import { some } from "../../core/words.ts";
import { hasDigit, NO_COUNT } from "./row.ts";
import { type Half, isRectangle, mainHalf, minefieldOf, type Sheet, wrongCells } from "./sheet.ts";

/** Something wrong in a program's lab output. */
export interface Mistake {
  readonly kind: "wrong-count" | "halves-disagree" | "ragged" | "missing-half" | "cut-short" | "unreadable";
  /** A sentence for the student. It counts rows and columns from 1. */
  readonly message: string;
  /** The line of the output, counted from 1. */
  readonly line: number;
  /** `[x, y]`, counted from 0. */
  readonly cell?: readonly [x: number, y: number];
}

/** The width that most rows have; of several, the first. */
export function usualWidth(rows: Half): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) if (cells) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  return [...tally].reduce((most, entry) => (entry[1] > most[1] ? entry : most), [0, 0])[0];
}

/** Ragged rows, halves of different sizes, and numbers among the mines. */
export function* shapeMistakes(sheet: Sheet): Generator<Mistake> {
  const { mines, counts } = sheet;
  const main = mainHalf(sheet);
  const width = isRectangle(main) ? main[0].cells.length : usualWidth(mines.concat(counts));
  for (const [name, half] of [
    ["mines", mines],
    ["counts", counts],
  ] as const) {
    if (half.length > 0 && isRectangle(half) && half[0].cells.length !== width) {
      const message = `The ${name} have ${some(half[0].cells.length, "column")}, but the other half has ${width}.`;
      yield { kind: "halves-disagree", message, line: half[0].line };
      continue;
    }
    for (const [y, { cells, line }] of half.entries()) {
      if (cells.length === width) continue;
      const message = `Row ${y + 1} of the ${name} has ${some(cells.length, "cell")}; it should have ${width}.`;
      yield { kind: "ragged", message, line };
    }
  }
  if (mines.length > 0 && counts.length > 0 && mines.length !== counts.length) {
    const message = `The counts have ${some(counts.length, "row")}, but the mines have ${mines.length}.`;
    yield { kind: "halves-disagree", message, line: counts[0].line };
  }
  const y = mines.findIndex((row) => hasDigit(row.cells));
  if (y >= 0) {
    const message = `Row ${y + 1} of the mines holds a number, where only * and . belong.`;
    yield { kind: "unreadable", message, line: mines[y].line };
  }
}

/** Each cell whose count is wrong, or whose halves disagree about a mine. Needs the mines to be a rectangle. */
export function* cellMistakes(sheet: Sheet): Generator<Mistake> {
  const main = mainHalf(sheet);
  if (sheet.counts.length === 0 || !isRectangle(main) || !main[0].cells) return;
  const minefield = minefieldOf(main);
  for (const index of wrongCells(minefield, sheet.counts)) {
    const cell = minefield.geometry.point(index);
    const [x, y] = cell;
    const { cells, line } = sheet.counts[y];
    const tile = minefield.tiles[index];
    const place = `Row ${y + 1}, column ${x + 1}`;
    const shown = cells[x] === NO_COUNT ? "a number outside 0 to 8" : cells[x] === "." ? "a dot" : cells[x];
    if (tile === MINE) {
      yield {
        kind: "halves-disagree",
        message: `${place} is a mine, but the counts show ${shown}; it should be *.`,
        line,
        cell,
      };
    } else if (shown === "*") {
      yield {
        kind: "halves-disagree",
        message: `${place} is safe, but the counts show *; it should be ${tile}.`,
        line,
        cell,
      };
    } else {
      yield { kind: "wrong-count", message: `${place} shows ${shown}; it should be ${tile}.`, line, cell };
    }
  }
}
