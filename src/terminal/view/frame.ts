import { wrapAnsi } from "fast-wrap-ansi";
import type { Point, Size } from "../../core/geometry.ts";
import type { App } from "../app.ts";
import { type Line, span, widthOf } from "../io/screen.ts";
import { BORDER, boxedBoard, LEAST_WIDTH, titleOf } from "./border.ts";
import { keyLines } from "./keys.ts";
import { messageOf } from "./message.ts";
import { BOLD, type Palette } from "./palette.ts";
import { CELL_WIDTH } from "./signs.ts";

const LEAST_WINDOW: Size = { cols: 24, rows: 12 };
const WIDEST_TEXT = 78;
/** Kept for the message and the keys, so that the board stays put as they change. Expert just fits 24 lines. */
const FOOT_LINES = 6;
/** The board gives way to a long message or a narrow list of keys down to this many rows. */
const LEAST_ROWS = 3;
/** What the counter and the clock leave for a title between them. */
const TITLE_MARGIN = 22;

/** All that is on the screen. */
export interface Frame {
  readonly lines: readonly Line[];
  /** The cell of the board at a place on the screen, if there is one. */
  cellAt(column: number, line: number): Point | undefined;
}

const blankLines = (count: number): Line[] => Array.from({ length: count }, () => []);

/** A message may quote a path or an error, which must not steer the terminal. */
function wrapped(text: string, width: number, style = ""): Line[] {
  const lines = wrapAnsi(text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " "), width, { hard: true }).split("\n");
  return lines.map((line) => [span(line, style)]);
}

/** The message and the keys, in `room` lines if they can be and in no more than `most`. */
function footOf(app: App, width: number, room: number, most: number): Line[] {
  const keys = keyLines(app, width);
  const { isOver, notice } = app.round;
  const [first = "", ...others] = messageOf(app.round);
  const message = wrapped(first, width, isOver || notice ? BOLD : "");
  for (const paragraph of others) {
    const lines = wrapped(paragraph, width);
    if (message.length + lines.length + keys.length <= room) message.push(...lines);
  }
  const spare = Math.max(0, room - message.length - keys.length);
  const before = spare > 1 ? 1 : 0;
  const after = Math.min(spare - before, Math.max(1, FOOT_LINES - before - message.length - keys.length));
  return [...blankLines(before), ...message, ...blankLines(after), ...keys].slice(0, most);
}

/** Lays the game out in a window, and fits the viewport to it. */
export function composeFrame(app: App, window: Size, palette: Palette): Frame {
  if (window.cols < LEAST_WINDOW.cols || window.rows < LEAST_WINDOW.rows) {
    const lines = wrapped("Make the window larger, or press Q to quit.", window.cols);
    return { lines: lines.slice(0, window.rows), cellAt: () => undefined };
  }
  const { round } = app;
  const { x, y } = round.viewport;
  const textWidth = Math.min(WIDEST_TEXT, window.cols - BORDER);
  x.fit(Math.floor((window.cols - BORDER) / CELL_WIDTH));
  const width = Math.max(LEAST_WIDTH, x.shown * CELL_WIDTH);

  const title = titleOf(round.session.facts);
  const heading = title.length + TITLE_MARGIN <= width ? [] : wrapped(title, textWidth, BOLD).slice(0, 1);
  const height = window.rows - heading.length - BORDER;
  const usualRows = Math.min(y.length, Math.max(LEAST_ROWS, height - FOOT_LINES));
  const foot = footOf(app, textWidth, height - usualRows, height - Math.min(usualRows, LEAST_ROWS));
  y.fit(Math.min(usualRows, height - foot.length));
  const above = Math.max(0, Math.min((height - usualRows - FOOT_LINES) >> 1, height - y.shown - foot.length));

  const box = boxedBoard(round, width, heading.length > 0 ? "" : title, palette);
  const indent = (contentWidth: number) => Math.max(0, (window.cols - contentWidth) >> 1);
  const centred = (line: Line) => [span(" ".repeat(indent(widthOf(line)))), ...line];
  const left = indent(x.shown * CELL_WIDTH);
  const top = above + heading.length + BORDER / 2;
  return {
    lines: [
      ...blankLines(above),
      ...[...heading, ...box, ...foot].map((line) => (widthOf(line) > 0 ? centred(line) : [])),
    ],
    cellAt(column, line) {
      const [across, down] = [Math.floor((column - left) / CELL_WIDTH), line - top];
      const isInView = across >= 0 && across < x.shown && down >= 0 && down < y.shown;
      return isInView ? [x.first + across, y.first + down] : undefined;
    },
  };
}
