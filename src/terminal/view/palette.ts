// How a cell looks. A cell is two characters wide, which is about square.
import type { GameState } from "../../core/game.ts";
import { COVERED, EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "../../core/tile.ts";
import type { Mark } from "../../solver/hint/lesson.ts";
import { wholePercent } from "../../solver/hint/percent.ts";
import { type Span, span } from "../io/screen.ts";

export const CELL_WIDTH = 2;

export const BOLD = "1";
const DIM = "2";
const UNDERLINE = "4";
const REVERSE = "7";

export type MarkKind = Mark["kind"] | "if-safe" | "if-mine";

export interface CellState {
  readonly tile: number;
  /** Its colour on a chessboard, which tells neighbours apart without a line between them. */
  readonly odd: boolean;
  readonly cursor: boolean;
  readonly mark?: MarkKind;
  /** Of a mine, where it is to be shown. */
  readonly chance?: number;
}

export interface Palette {
  /** Stands before the counter. */
  readonly flag: string;
  readonly border: Readonly<Record<GameState, string>>;
  cell(state: CellState): Span;
}

/** Signs that any terminal font has. No two states differ by colour alone. */
const SIGNS: Readonly<Record<number | MarkKind, string>> = {
  0: "· ",
  [COVERED]: "■ ",
  [FLAG]: "F ",
  [QUESTION]: "? ",
  [MINE]: "* ",
  [EXPLODED]: "*!",
  [WRONG_FLAG]: "X ",
  /** It follows the number. */
  clue: "<",
  look: "▒▒",
  safe: "ok",
  mine: "* ",
  "if-safe": "o?",
  "if-mine": "*?",
  guess: "??",
  safest: "? ",
  start: "ok",
};

const RICH_SIGNS: typeof SIGNS = {
  ...SIGNS,
  0: "  ",
  [COVERED]: "  ",
  [FLAG]: "⚑ ",
  [MINE]: "● ",
  [EXPLODED]: "●!",
  mine: "● ",
  "if-mine": "●?",
  clue: " ",
  look: "  ",
  safe: "✓ ",
  "if-safe": "✓?",
  start: "✓ ",
};

/** A flag stays in sight unless it is shown to be wrong. */
function signOf({ tile, mark, chance }: CellState, signs: typeof SIGNS): string {
  if (mark === "clue") return `${tile}${signs.clue}`;
  if (isOpen(tile)) return signs[tile] ?? `${tile} `;
  if (tile === FLAG && (mark ? mark === "mine" || mark === "look" : chance !== 0)) return signs[FLAG];
  if (mark) return signs[mark];
  if (chance === undefined) return signs[tile];
  if (chance === 0 || chance === 1) return chance === 0 ? signs.safe : signs.mine;
  return String(wholePercent(chance)).padStart(CELL_WIDTH, "0");
}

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

function richColours({ tile, odd, cursor, mark, chance }: CellState): Colours {
  const side = Number(odd);
  if (cursor && tile !== EXPLODED) return [BLACK, CURSOR];
  if (mark) return [BLACK, MARK_GROUNDS[mark]];
  if (isOpen(tile)) return [NUMBER_INKS[tile], OPEN[side]];
  if (chance === undefined || (tile === FLAG && chance > 0))
    return TILE_COLOURS[tile] ?? [WHITE, COVERED_GROUND[side]];
  if (chance === 0 || chance === 1) return [BLACK, chance === 0 ? MARK_GROUNDS.safe : MARK_GROUNDS.mine];
  return [BLACK, HEAT[Math.floor(chance * HEAT.length)][side]];
}

const COLOURED_BORDERS = { playing: DIM, won: `${BOLD};32`, lost: `${BOLD};31` };

const RICH: Palette = {
  flag: RICH_SIGNS[FLAG],
  border: COLOURED_BORDERS,
  cell(state) {
    const [ink, ground] = richColours(state);
    // The cursor covers the colour that tells a blank or a clue from other cells.
    const signs = state.cursor && isOpen(state.tile) ? SIGNS : RICH_SIGNS;
    return span(signOf(state, signs), `${BOLD};38;5;${ink};48;5;${ground}`);
  },
};

/** The terminal's own blue, green, red, magenta and cyan, which its theme keeps readable. */
const BASIC_INKS: Readonly<Record<number, string>> = {
  1: "34",
  2: "32",
  3: "31",
  4: "35",
  5: "31",
  6: "36",
  [FLAG]: "31",
  [MINE]: "31",
  [EXPLODED]: "31",
};

/** For a terminal with few colours or none: its own ground, with weight and lines for emphasis. */
function plainPalette(inks: typeof BASIC_INKS, border: Palette["border"]): Palette {
  return {
    flag: SIGNS[FLAG],
    border,
    cell(state) {
      const { tile, odd, cursor, mark, chance } = state;
      const sign = signOf(state, SIGNS);
      const isPercentage = /^\d\d$/.test(sign);
      const isQuiet = isPercentage || (!mark && chance === undefined && (tile === 0 || tile === COVERED));
      const weight = isQuiet ? !cursor && !isPercentage && DIM : BOLD;
      const isUnderlined = mark !== undefined || (isPercentage && odd);
      const codes = [weight, inks[tile], isUnderlined && UNDERLINE, cursor && REVERSE];
      return span(sign, codes.filter(Boolean).join(";"));
    },
  };
}

const RICH_COLOURS = 256;

/** The best that standard output can show. */
export function choosePalette(): Palette {
  if (process.env.NO_COLOR || !process.stdout.hasColors())
    return plainPalette({}, { playing: DIM, won: BOLD, lost: BOLD });
  return process.stdout.hasColors(RICH_COLOURS) ? RICH : plainPalette(BASIC_INKS, COLOURED_BORDERS);
}
