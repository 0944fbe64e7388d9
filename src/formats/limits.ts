// Checks that refuse a huge text early, before it is split into millions of pieces.
import { MinesweeperError } from "../core/errors.ts";
import { MAX_CELLS } from "../core/geometry.ts";
import { withCommas } from "../core/words.ts";
import { type Line, type Source, toText } from "./text.ts";

/** Room for prompts, titles and keys around the largest board. */
const SLACK = 1000;
/** Three characters hold a cell and the widest usual separator; emoji, quotes and counts take a few more. */
const LONGEST_ROW = 8 * MAX_CELLS;
/** About five hours of a moving mouse. Each event takes memory, and a file can spend three bytes on one. */
export const MAX_EVENTS = 1_000_000;

function tooLarge(what: string, most: number, things: string, line?: number): MinesweeperError {
  const message = `${what} holds at most ${withCommas(most)} ${things}.`;
  return new MinesweeperError("too-large", message, line ? { line } : undefined);
}

export const tooManyCells = (line?: number): MinesweeperError =>
  tooLarge("A board or grid", MAX_CELLS, "cells", line);

export const tooManyEvents = (): MinesweeperError => tooLarge("A game", MAX_EVENTS, "events");

/** Whether a text holds `piece` more than `most` times. */
export function exceeds(text: string, piece: string, most: number): boolean {
  if (text.length <= most) return false;
  let count = 0;
  for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1))
    if (++count > most) return true;
  return false;
}

/** The text of a file that has no more lines than the tallest board. */
export function boundedText(source: Source): string {
  const text = toText(source);
  if (!["\n", "\r"].some((lineEnd) => exceeds(text, lineEnd, MAX_CELLS + SLACK))) return text;
  throw tooLarge("A text", MAX_CELLS, "lines");
}

/** For JSON, where a cell takes at most two commas or brackets of a kind. */
export function checkJsonSize(text: string): void {
  if ([",", "[", "{"].some((piece) => exceeds(text, piece, 2 * MAX_CELLS + SLACK))) throw tooManyCells();
}

function matchesMore(text: string, piece: RegExp, most: number): boolean {
  let count = 0;
  if (text.length > most) while (count <= most && piece.test(text)) count++;
  return count > most;
}

/** For a grid of numbers, whose empty fields and brackets may be as many again. */
export function checkFieldCount(text: string): void {
  const mayHaveDecimalCommas = /[;\t"]/.test(text);
  const number = mayHaveDecimalCommas ? /\d[-+\d.,e]*/gi : /\d[-+\d.e]*/gi;
  if (matchesMore(text, number, MAX_CELLS + SLACK)) throw tooManyCells();
  if (matchesMore(text, /[^\s,;[{]+[,;]?|[,;[{]/g, 2 * MAX_CELLS + SLACK)) throw tooManyCells();
}

/** For a text of events, each of which holds one match of the global pattern `event`. */
export function checkEventCount(text: string, event: RegExp): void {
  if (matchesMore(text, event, MAX_EVENTS)) throw tooManyEvents();
}

export function checkRowLength({ text, line }: Line): void {
  if (text.length > LONGEST_ROW) throw tooLarge("A line", LONGEST_ROW, "characters", line);
}
