// A position as a table of percentages. It reads the same without colour.
import { Geometry } from "../../core/geometry.ts";
import { FLAG, isOpen } from "../../core/tile.ts";
import { wholePercent } from "../../solver/hint/percent.ts";
import { colour } from "../shared/colour.ts";
import { paragraph, width } from "../shared/wrap.ts";
import type { Analysis } from "./analysis.ts";

/** A space or bracket, and three characters. */
const CELL_WIDTH = 4;
/** On a terminal, a larger board is cut down to the part around the cell to dig. */
const MOST_BANDS = 2;
const MOST_ROWS = 50;
/** From this chance up, a cell is shown as a poor guess. */
const RISKY = 0.3;
/** Column numbers past this would run together, so they show their last three digits. */
const LABEL_CYCLE = 1000;

type Paint = (text: string) => string;

const { black, blue, bold, cyan, dim, green, magenta, red, white, yellow } = colour;
const NUMBERS: readonly Paint[] = [dim, blue, green, red, magenta, yellow, cyan, bold, bold];
const on = (ground: Paint, ink: Paint) => (text: string) => ground(ink(text));
const PAINT = {
  safe: on(colour.bgGreen, black),
  mine: on(colour.bgRed, white),
  likely: on(colour.bgYellow, black),
  unlikely: on(colour.bgWhite, black),
  best: on(colour.bgCyan, black),
  clue: on(colour.bgMagenta, white),
};

/** The first and the one past the last of some rows or columns. */
type Span = readonly [start: number, end: number];

function spanAround(centre: number, length: number, most: number): Span {
  const start = Math.max(0, Math.min(centre - Math.floor(most / 2), length - most));
  return [start, Math.min(length, start + most)];
}

function faceOf(tile: number, chance: number): string {
  if (isOpen(tile)) return tile === 0 ? " . " : ` ${tile} `;
  if (chance === 1) return tile === FLAG ? " F " : " * ";
  return `${wholePercent(chance)}${tile === FLAG ? "F" : "%"}`.padStart(CELL_WIDTH - 1);
}

function paintOf(tile: number, chance: number): Paint {
  if (isOpen(tile)) return NUMBERS[tile];
  if (chance === 0 || chance === 1) return chance === 0 ? PAINT.safe : PAINT.mine;
  return chance < RISKY ? PAINT.unlikely : PAINT.likely;
}

function* band(analysis: Analysis, [left, right]: Span, [top, bottom]: Span): Generator<string> {
  const { position, solved, advice, best } = analysis;
  const { cols, rows, tiles } = position;
  const geometry = Geometry.of(position);
  const steps = advice.kind === "safe" ? advice.hint.steps : [];
  const clues = new Set(steps.flatMap((step) => step.clues.map(([x, y]) => geometry.cell(x, y))));
  const margin = String(rows).length;
  const label = (x: number) => `${(x + 1) % LABEL_CYCLE}`.padStart(CELL_WIDTH - 1).padEnd(CELL_WIDTH);
  const labels = Array.from({ length: right - left }, (_, i) => label(left + i));
  yield `${" ".repeat(margin + 1)}${dim(labels.join("").trimEnd())}\n`;
  for (let y = top; y < bottom; y++) {
    const marked = best?.[1] === y && best[0] >= left && best[0] < right ? best[0] : Number.NaN;
    let line = `${dim(String(y + 1).padStart(margin))} `;
    for (let x = left, cell = y * cols + left; x < right; x++, cell++) {
      const face = faceOf(tiles[cell], solved.chances[cell]);
      const paint = clues.has(cell) ? PAINT.clue : paintOf(tiles[cell], solved.chances[cell]);
      line += x === marked ? PAINT.best(`[${face}]`) : paint(x === marked + 1 ? face : ` ${face}`);
    }
    yield `${line.trimEnd()}\n`;
  }
}

function legend({ position: { tiles }, solved: { chances }, best }: Analysis): string {
  const shows = (test: (isFlagged: boolean, chance: number) => boolean) =>
    tiles.some((tile, cell) => !isOpen(tile) && test(tile === FLAG, chances[cell]));
  const entries = [
    shows((isFlagged, chance) => !isFlagged && chance < 1) && "% is the chance of a mine.",
    shows((isFlagged, chance) => !isFlagged && chance === 1) && "* is a certain mine.",
    shows((isFlagged, chance) => isFlagged && chance === 1) && "F is a flag on a certain mine.",
    shows((isFlagged, chance) => isFlagged && chance < 1) && "20F is a flag on a 20% chance.",
    best && "[ ] marks the cell to dig.",
  ];
  return entries.filter(Boolean).join(" ");
}

/** The board and its key. On a terminal, columns that do not fit follow in a band below. */
export function* boardLines(analysis: Analysis): Generator<string> {
  const { cols, rows } = analysis.position;
  const [x, y] = analysis.best ?? [0, 0];
  const room = width && Math.max(1, Math.floor((width - String(rows).length - 2) / CELL_WIDTH));
  const across = spanAround(x, cols, !room || cols <= MOST_BANDS * room ? cols : room);
  const down = spanAround(y, rows, room ? MOST_ROWS : rows);
  for (let left = across[0]; left < across[1]; left += room ?? cols) {
    yield* band(analysis, [left, Math.min(across[1], left + (room ?? cols))], down);
    yield "\n";
  }
  if (across[1] - across[0] < cols || down[1] - down[0] < rows) {
    const [someRows, someCols] = [down, across].map(([start, end]) => `${start + 1} to ${end}`);
    yield dim(
      paragraph(`Rows ${someRows}, columns ${someCols}. Send the output to a file for the whole board.`),
    );
  }
  const key = legend(analysis);
  if (key) yield `${dim(paragraph(key))}\n`;
}
