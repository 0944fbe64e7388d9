// How both games name a board and show a time.
import { LEVELS, type Level, type LevelName } from "../core/level.ts";
import { capitalise, plural, withCommas } from "../core/words.ts";

export const SECOND_MS = 1000;
const MINUTE_SECONDS = 60;
const HUNDREDTH_MS = 10;

/** "1 mine", "1,500 mines". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${plural(count, noun)}`;
}

/** As on the clock: "1:07". */
export function clockText(timeMs: number): string {
  const seconds = Math.floor(timeMs / SECOND_MS);
  return `${Math.floor(seconds / MINUTE_SECONDS)}:${String(seconds % MINUTE_SECONDS).padStart(2, "0")}`;
}

function hundredthsText(timeMs: number): string {
  return String(Math.floor((timeMs % SECOND_MS) / HUNDREDTH_MS)).padStart(2, "0");
}

/** To a hundredth, cut as a game's clock is: "67.25 s". */
export function secondsText(timeMs: number): string {
  return `${Math.floor(timeMs / SECOND_MS)}.${hundredthsText(timeMs)} s`;
}

/** To a hundredth: "7.25 s" or "1:07.25". */
export function timeText(timeMs: number): string {
  return timeMs < MINUTE_SECONDS * SECOND_MS
    ? secondsText(timeMs)
    : `${clockText(timeMs)}.${hundredthsText(timeMs)}`;
}

export function levelNameOf({ cols, rows, mines }: Level): LevelName | undefined {
  return (Object.keys(LEVELS) as LevelName[]).find(
    (name) => LEVELS[name].cols === cols && LEVELS[name].rows === rows && LEVELS[name].mines === mines,
  );
}

export function sizeText({ cols, rows, mines }: Level): string {
  return `${cols}×${rows}, ${counted(mines, "mine")}`;
}

/** "Expert", "Daily board", or the size of any other board. */
export function boardTitle(board: Level & { daily?: string }): string {
  return board.daily ? "Daily board" : capitalise(levelNameOf(board) ?? sizeText(board));
}
