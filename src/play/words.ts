// How both games name a board and show a time.
import { LEVELS, type Level, type LevelName } from "../core/level.ts";

export const SECOND_MS = 1000;
const THOUSAND = 1000;
const MINUTE_SECONDS = 60;
const HUNDREDTH_MS = 10;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  // The first use of a locale takes longer than a frame, so it is left to the numbers that need it.
  return `${count < THOUSAND ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** As on the clock: "1:07". */
export function clockText(timeMs: number): string {
  const seconds = Math.floor(timeMs / SECOND_MS);
  return `${Math.floor(seconds / MINUTE_SECONDS)}:${String(seconds % MINUTE_SECONDS).padStart(2, "0")}`;
}

/** To a hundredth: "7.25 s" or "1:07.25". */
export function timeText(timeMs: number): string {
  const seconds = Math.floor(timeMs / SECOND_MS);
  const hundredths = String(Math.floor((timeMs % SECOND_MS) / HUNDREDTH_MS)).padStart(2, "0");
  return seconds < MINUTE_SECONDS ? `${seconds}.${hundredths} s` : `${clockText(timeMs)}.${hundredths}`;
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
  return board.daily ? "Daily board" : capitalised(levelNameOf(board) ?? sizeText(board));
}
