import { usedUndo } from "../../play/record.ts";
import { addGames, readHistory } from "./history.ts";
import type { SavedGame } from "./saved-games.ts";
import { isRankedWin, kindOf, type Summary, summarise } from "./summary.ts";

/** Puts a finished game into the history. Doing so twice does no harm. */
export async function archive({ id, savedAt, record }: SavedGame): Promise<Summary | undefined> {
  const dated = { ...record, date: savedAt };
  // An ending reached by undo is kept beside the first, so that undo cannot wipe out a loss.
  const summary = summarise(usedUndo(record) ? `${id}-undo` : id, dated);
  if (summary) await addGames([{ summary, record: dated }]);
  return summary;
}

/** The best time among the other games of the same kind, or Infinity. */
export async function timeToBeat(game: Summary): Promise<number> {
  const kind = kindOf(game);
  const { games } = await readHistory();
  return games
    .filter((other) => other.id !== game.id && isRankedWin(other) && kindOf(other) === kind)
    .reduce((best, { timeMs }) => Math.min(best, timeMs), Number.POSITIVE_INFINITY);
}

export { isRankedWin };
