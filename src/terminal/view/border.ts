import type { Session } from "../../play/session.ts";
import { boardTitle, clockText } from "../../play/words.ts";
import { placeName } from "../../solver/hint/voice.ts";
import { type Line, span, widthOf } from "../io/screen.ts";
import type { Round } from "../round.ts";
import { boardLines } from "./board.ts";
import { BOLD, type Palette } from "./palette.ts";
import { CELL_WIDTH } from "./signs.ts";

/** The lines, or the columns, that the border takes. */
export const BORDER = 2;
/** Room for the counter and the clock, however small the board. */
export const LEAST_WIDTH = 18;
/** Where more of the board lies beyond a side, every so many cells of that side is an arrow. */
const ARROW_SPACING = 3;

export function titleOf(facts: Session["facts"]): string {
  const { noGuess, logic, origin } = facts;
  const kind = noGuess ? "no-guess" : origin === "fresh" && "classic";
  return [boardTitle(facts), kind, logic, origin !== "fresh" && origin].filter(Boolean).join(" · ");
}

interface Rule {
  readonly corners: string;
  readonly arrow: string | false;
  /** At its left, middle and right. */
  readonly texts: readonly string[];
  readonly textStyle: string;
}

/** The top or the bottom of the border. A text that does not fit is left out, the middle one first. */
function ruleLine({ corners, arrow, texts, textStyle }: Rule, width: number, style: string): Line {
  const spans = texts.map((text) => span(text && ` ${text} `, textStyle));
  for (const at of [1, 2]) if (widthOf(spans) > width) spans[at] = span("");
  const [left, middle, right] = spans;
  const pattern = arrow ? `─${arrow}`.padEnd(ARROW_SPACING * CELL_WIDTH, "─") : "─";
  const fill = (length: number) => span("".padEnd(length, pattern), style);
  const spare = width - widthOf(spans);
  const before = Math.max(0, Math.min(spare, ((width - middle.text.length) >> 1) - left.text.length));
  return [
    span(corners[0], style),
    left,
    fill(before),
    middle,
    fill(spare - before),
    right,
    span(corners[1], style),
  ];
}

/** The board in a box `width` wide inside, which carries the counter, the clock and the cursor's place. */
export function boxedBoard(round: Round, width: number, title: string, palette: Palette): Line[] {
  const { game, timeMs } = round.session;
  const { x, y, cursor } = round.viewport;
  const style = palette.border[game.state];
  const padding = span(" ".repeat((width - x.shown * CELL_WIDTH) / 2));
  const side = (row: number, arrow: string | false) =>
    span((row % ARROW_SPACING === 1 && arrow) || "│", style);
  const figures = [`${palette.flag}${game.counter}`, title, clockText(timeMs)];
  const place = ["", placeName(cursor), ""];
  return [
    ruleLine({ corners: "┌┐", arrow: y.hasBefore && "↑", texts: figures, textStyle: BOLD }, width, style),
    ...boardLines(round, palette).map((cells, row) => [
      side(row, x.hasBefore && "←"),
      padding,
      ...cells,
      padding,
      side(row, x.hasAfter && "→"),
    ]),
    ruleLine({ corners: "└┘", arrow: y.hasAfter && "↓", texts: place, textStyle: "" }, width, style),
  ];
}
