import { usedUndo } from "../../play/record.ts";
import { addGames, readHistory } from "./history.ts";
import type { SavedGame } from "./saved-games.ts";
import { isRankedWin, kindOf, type Summary, summarise } from "./summary.ts";

async function timeToBeat(game: Summary): Promise<number> {
  const kind = kindOf(game);
  const { games } = await readHistory();
  return games
    .filter((other) => other.id !== game.id && isRankedWin(other) && kindOf(other) === kind)
    .reduce((best, { timeMs }) => Math.min(best, timeMs), Number.POSITIVE_INFINITY);
}

/**
 * Puts a finished game into the history; doing so twice does no harm. For a win that may set a record, gives
 * the best time among the other games of its kind, or Infinity.
 */
export async function archive({ id, savedAt, record }: SavedGame): Promise<number | undefined> {
  const dated = { ...record, date: savedAt };
  // An ending reached by undo is kept beside the first, so that undo cannot wipe out a loss.
  const summary = summarise(usedUndo(record) ? `${id}-undo` : id, dated);
  if (!summary) return undefined;
  // The first letter of its id spreads games over a few pages, and finds the same one again.
  await addGames(id[0], [{ summary, record: dated }]);
  return isRankedWin(summary) ? timeToBeat(summary) : undefined;
}
