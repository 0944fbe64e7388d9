// How the board is styled, by what the terminal can show.
import type { GameState } from "../../core/game.ts";
import { COVERED, EXPLODED, FLAG, isOpen, MINE } from "../../core/tile.ts";
import { type Span, span } from "../io/screen.ts";
import { richColours } from "./colours.ts";
import { type CellState, RICH_SIGNS, SIGNS, signOf } from "./signs.ts";

export const BOLD = "1";
const DIM = "2";
const UNDERLINE = "4";
const REVERSE = "7";
const RED = "31";
const GREEN = "32";
const BLUE = "34";
const MAGENTA = "35";
const CYAN = "36";

export interface Palette {
  /** Stands before the counter. */
  readonly flag: string;
  readonly border: Readonly<Record<GameState, string>>;
  cell(state: CellState): Span;
}

const COLOURED_BORDERS = { playing: DIM, won: `${BOLD};${GREEN}`, lost: `${BOLD};${RED}` };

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

/** The terminal's own colours, which its theme keeps readable. */
const BASIC_INKS: Readonly<Record<number, string>> = {
  1: BLUE,
  2: GREEN,
  3: RED,
  4: MAGENTA,
  5: RED,
  6: CYAN,
  [FLAG]: RED,
  [MINE]: RED,
  [EXPLODED]: RED,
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

/** The best that a terminal can show. */
export function choosePalette(terminal: Pick<NodeJS.WriteStream, "hasColors">): Palette {
  if (process.env.NO_COLOR || !terminal.hasColors())
    return plainPalette({}, { playing: DIM, won: BOLD, lost: BOLD });
  return terminal.hasColors(RICH_COLOURS) ? RICH : plainPalette(BASIC_INKS, COLOURED_BORDERS);
}
