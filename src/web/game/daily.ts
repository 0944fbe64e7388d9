import { LEVELS } from "../../core/level.ts";
import type { GameRecord } from "../../play/record.ts";
import { prefer, preferences } from "../store/preferences.ts";
import { savedGames } from "../store/saved-games.ts";
import { complain } from "../ui/notices.ts";
import { closeAllScreens } from "../ui/screen-stack.ts";
import { current, recordOf } from "./current.ts";
import { makeNoGuessBoard } from "./laying.ts";
import { playInstead } from "./starting.ts";

const DAILY_LEVEL = LEVELS.intermediate;

/** The player's own date, as YYYY-MM-DD. */
function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** The same board for everyone on a date. Only the first attempt can set a record. */
export async function playDaily(): Promise<void> {
  const daily = today();
  const begun = savedGames().find(({ record, isOver }) => record.daily === daily && !isOver);
  if (begun) return begun.id === current.peek().id ? closeAllScreens() : playInstead(begun.record, begun.id);
  try {
    const { minefield, logic } = await makeNoGuessBoard({ ...DAILY_LEVEL, seed: `daily ${daily}` });
    const origin = preferences.peek().lastDaily === daily ? "retried" : "fresh";
    playInstead(recordOf(minefield, { noGuess: true, logic, daily, origin }));
  } catch (error) {
    complain(error);
  }
}

/** A daily board counts as seen from its first dig. */
export function noteDailySeen({ daily }: GameRecord): void {
  if (daily && daily > preferences.peek().lastDaily) prefer({ lastDaily: daily });
}
