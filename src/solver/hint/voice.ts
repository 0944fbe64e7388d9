import type { Point } from "../../core/geometry.ts";
import { plural, withCommas } from "../../core/words.ts";
import type { Notes } from "./notes.ts";

const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/** A longer list of places is no use to read or hear. */
const MOST_PLACES = 4;
/** Numbers are named for longer, since a reader cannot check a count without them. */
const MOST_NUMBERS = 8;

/** "seven", "12", "1,500". */
export const inWords = (count: number): string => SMALL_NUMBERS[count] ?? withCommas(count);
/** "one mine", "two mines". */
export const counted = (count: number, noun: string): string => `${inWords(count)} ${plural(count, noun)}`;

export function list(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** A cell as people count it: "row 3, column 5" is `[4, 2]`. */
export function placeName([x, y]: Point): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** "row 3" or "rows 3 and 5" or "rows 3 to 6". */
function lineNames(noun: string, lines: number[]): string {
  const numbers = lines.toSorted((a, b) => a - b).map((line) => line + 1);
  const last = numbers[numbers.length - 1];
  const isRun = numbers.length > 2 && last - numbers[0] === numbers.length - 1;
  return `${plural(lines.length, noun)} ${isRun ? `${numbers[0]} to ${last}` : list(numbers.map(String))}`;
}

/** The cells, a row or a column at a time, whichever is shorter. Undefined where that is too long. */
function placeNames(points: readonly Point[]): string | undefined {
  if (points.length > 2 * MOST_PLACES) return undefined;
  const lines = (axis: number) =>
    [...new Set(points.map((point) => point[axis]))]
      .sort((a, b) => a - b)
      .map((line) => points.filter((point) => point[axis] === line));
  const [columns, rows] = [lines(0), lines(1)];
  const names = (columns.length < rows.length ? columns : rows).map((line) => {
    const along = (axis: number) => [...new Set(line.map((point) => point[axis]))];
    return `${lineNames("row", along(1))}, ${lineNames("column", along(0))}`;
  });
  return names.length > MOST_PLACES ? undefined : names.join("; ");
}

/** The words that differ with the reader: can they see highlights, and is this inside a supposition? */
export class Voice {
  readonly notes: Notes;
  readonly supposing: boolean;
  private readonly highlighted: boolean;

  constructor(notes: Notes, highlighted: boolean, supposing: boolean) {
    this.notes = notes;
    this.highlighted = highlighted;
    this.supposing = supposing;
  }

  /** What is only supposed never reads as a fact, so that nobody digs on it. */
  verb(fact: string, supposed: string): string {
    return this.supposing ? `would ${supposed}` : fact;
  }

  is(count: number): string {
    return this.verb(plural(count, "is", "are"), "be");
  }

  /** "is a mine", "are mines". */
  areMines(count: number): string {
    return `${this.is(count)} ${plural(count, "a mine", "mines")}`;
  }

  /** `brief` beside highlights, and otherwise the cell by its place. */
  cell(cell: number, brief: string, noun = "cell"): string {
    return this.highlighted ? brief : `the ${noun} at ${placeName(this.notes.geometry.point(cell))}`;
  }

  /** Introduces a number. */
  number(clue: number, brief?: string): string {
    const digit = String(this.notes.position.tiles[clue]);
    return this.cell(clue, brief ?? `this ${digit}`, digit);
  }

  /** Introduces several numbers. */
  numbers(clues: readonly number[]): string {
    if (clues.length === 1) return this.number(clues[0]);
    if (this.highlighted) return `these ${counted(clues.length, "number")}`;
    if (clues.length <= MOST_NUMBERS) return list(clues.map((clue) => this.number(clue)));
    return `${counted(clues.length, "number")}${this.at(clues)}`;
  }

  /** Tells a number from the other of a pair: "the 2", or "the left 1" beside another 1. */
  oneOf(clue: number, other: number): string {
    const { geometry, position } = this.notes;
    const digit = position.tiles[clue];
    if (digit !== position.tiles[other]) return `the ${digit}`;
    const [[x, y], [otherX, otherY]] = [geometry.point(clue), geometry.point(other)];
    if (y === otherY) return `the ${x < otherX ? "left-hand" : "right-hand"} ${digit}`;
    return `the ${y < otherY ? "upper" : "lower"} ${digit}`;
  }

  /** Where some cells are, in brackets; nothing beside highlights. A long list gives way to an example. */
  at(cells: readonly number[], example = cells[0]): string {
    if (this.highlighted || cells.length === 0) return "";
    const { geometry } = this.notes;
    const names = placeNames(cells.map((cell) => geometry.point(cell)));
    return ` (${names ?? `such as ${placeName(geometry.point(example))}`})`;
  }
}
