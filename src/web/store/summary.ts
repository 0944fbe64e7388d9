import * as v from "valibot";
import { measureBoard } from "../../core/measures.ts";
import { type GameRecord, playRecord } from "../../play/record.ts";
import { boardTitle } from "../../play/words.ts";
import { unrankedReasons } from "./ranking.ts";

/** What the statistics need of a finished game, so that they open without reading any moves. */
export const Summary = v.object({
  id: v.string(),
  date: v.number(),
  cols: v.number(),
  rows: v.number(),
  mines: v.number(),
  noGuess: v.boolean(),
  daily: v.optional(v.string()),
  won: v.boolean(),
  timeMs: v.number(),
  bbbv: v.number(),
  /** Why the game sets no record. Empty if it may. */
  unranked: v.array(v.string()),
});
export type Summary = v.InferOutput<typeof Summary>;

/** Gives undefined for a game that has not finished. */
export function summarise(id: string, record: GameRecord): Summary | undefined {
  const { state, minefield } = playRecord(record);
  if (state === "playing" || !minefield) return undefined;
  const { cols, rows, mines, noGuess, daily, timeMs, date = 0 } = record;
  const { bbbv } = measureBoard(minefield);
  const unranked = unrankedReasons(record);
  return { id, date, cols, rows, mines, noGuess, daily, won: state === "won", timeMs, bbbv, unranked };
}

/** Games of one kind compete for the same records. */
export function kindOf(game: Summary): string {
  return game.daily ? boardTitle(game) : `${boardTitle(game)} · ${game.noGuess ? "no-guess" : "classic"}`;
}

export function isRankedWin({ won, unranked }: Summary): boolean {
  return won && unranked.length === 0;
}
