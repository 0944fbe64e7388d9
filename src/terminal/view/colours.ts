// The colours of a cell, on a terminal that has 256 of them.
import { EXPLODED, FLAG, isOpen, MINE, WRONG_FLAG } from "../../core/tile.ts";
import type { CellState, MarkKind } from "./signs.ts";

type Colours = readonly [ink: number, ground: number];

// Places in the 256-colour table. Every cell sets both of its colours, so the terminal's own do not matter.
const WHITE = 231;
const BLACK = 16;
const CURSOR = 226;
/** By count. The classic hues, light enough for the dark ground. */
const NUMBER_INKS = [WHITE, 75, 77, 210, 141, 215, 80, 255, 250];
/** Pairs are for even and odd cells. */
const OPEN = [234, 235];
const COVERED_GROUND = [24, 25];
const TILE_COLOURS: Readonly<Record<number, Colours>> = {
  [FLAG]: [WHITE, 124],
  [MINE]: [BLACK, 247],
  [EXPLODED]: [BLACK, 196],
  [WRONG_FLAG]: [BLACK, 214],
};
const MARK_GROUNDS: Readonly<Record<MarkKind, number>> = {
  clue: 255,
  look: 147,
  safe: 78,
  mine: 210,
  "if-safe": 151,
  "if-mine": 217,
  guess: 214,
  safest: 223,
  start: 78,
};
/** From nearly safe to nearly sure to be a mine. */
const HEAT = [
  [194, 151],
  [230, 187],
  [223, 180],
  [217, 174],
  [211, 168],
];

export function richColours({ tile, odd, cursor, mark, chance }: CellState): Colours {
  const side = Number(odd);
  if (cursor && tile !== EXPLODED) return [BLACK, CURSOR];
  if (mark) return [BLACK, MARK_GROUNDS[mark]];
  if (isOpen(tile)) return [NUMBER_INKS[tile], OPEN[side]];
  if (chance === undefined || (tile === FLAG && chance > 0))
    return TILE_COLOURS[tile] ?? [WHITE, COVERED_GROUND[side]];
  if (chance === 0 || chance === 1) return [BLACK, chance === 0 ? MARK_GROUNDS.safe : MARK_GROUNDS.mine];
  return [BLACK, HEAT[Math.floor(chance * HEAT.length)][side]];
}
