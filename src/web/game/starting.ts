// The ways to leave one game for another.
import { LEVELS } from "../../core/level.ts";
import { type GameRecord, retryRecord } from "../../play/record.ts";
import { prefer, preferences } from "../store/preferences.ts";
import { removeGame, savedGames } from "../store/saved-games.ts";
import { complain, notify } from "../ui/notices.ts";
import { closeAllScreens } from "../ui/screen-stack.ts";
import { current, makeNoGuessBoard, type OpenGame, openGame, recordOf, usualRecord } from "./current.ts";

/** Quick players restart all the time, and only a longer game is worth offering back. */
const WORTH_OFFERING_MS = 20_000;
const DAILY_LEVEL = LEVELS.intermediate;

/** Gives the game that was left, paused, if it was under way. Any other is forgotten. */
function switchTo(next: OpenGame): OpenGame | undefined {
  const left = current.peek();
  left.session.pause();
  current.value = next;
  closeAllScreens();
  if (left.session.phase === "paused") return left;
  removeGame(left.id);
  return undefined;
}

/** Plays a record, new or begun. A game under way is kept among the unfinished ones. */
export function playInstead(record: GameRecord, id?: string): void {
  if (switchTo(openGame(record, id))) notify({ text: "Your unfinished game is kept under New game." });
}

function abandonFor(record: GameRecord): void {
  const left = switchTo(openGame(record));
  if (!left) return;
  removeGame(left.id);
  if (left.session.timeMs < WORTH_OFFERING_MS) return;
  const run = () => playInstead(left.session.record, left.id);
  notify({ text: "Game abandoned.", action: { label: "Bring it back", run } });
}

export function newGame(): void {
  abandonFor(usualRecord());
}

export function retry(): void {
  const { record, game } = current.peek().session;
  if (record.minefield) abandonFor({ ...retryRecord(record), questionMarks: game.questionMarks });
}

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
