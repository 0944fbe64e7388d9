// The ways to leave one game for another.
import { type GameRecord, retryRecord } from "../../play/record.ts";
import { removeGame } from "../store/saved-games.ts";
import { notify } from "../ui/notices.ts";
import { closeAllScreens } from "../ui/screen-stack.ts";
import { current, type OpenGame, openGame, usualRecord } from "./current.ts";

/** Quick players restart all the time, and only a longer game is worth offering back. */
const WORTH_OFFERING_MS = 20_000;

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
