// What each move did, for screen readers.
import { effect } from "@preact/signals";
import type { Phase, Session } from "../../play/session.ts";
import { boardTitle, counted, timeText } from "../../play/words.ts";
import { placeName } from "../../solver/hint/voice.ts";
import { tileName } from "../board/speech.ts";
import { announce } from "../ui/notices.ts";
import { session } from "./current.ts";

interface Moment {
  readonly phase: Phase;
  readonly openCount: number;
  readonly counter: number;
}

function momentOf({ phase, game }: Session): Moment {
  return { phase, openCount: game.openCount, counter: game.counter };
}

function comment(session: Session, before: Moment): string | undefined {
  const { phase, game, timeMs } = session;
  const opened = game.openCount - before.openCount;
  if (phase !== before.phase) {
    if (phase === "won") return `You won, in ${timeText(timeMs)}. F2 starts a new game.`;
    if (phase === "lost") return "You hit a mine. U takes it back, and F2 starts a new game.";
    if (phase === "paused") return "Paused. P resumes.";
    if (before.phase === "paused") return "Resumed.";
    if (phase === "ready") return session.layError?.message;
  }
  if (opened < 0 || (phase !== before.phase && before.phase === "lost")) return "Move taken back.";
  if (opened === 1) return tileName(game.shownTile(game.changed[0]));
  if (opened > 1) return `${counted(opened, "cell")} opened.`;
  if (game.counter === before.counter) return undefined;
  return `${game.counter < before.counter ? "Flagged" : "Flag removed"}. ${counted(game.counter, "mine")} left.`;
}

function introduction({ record, phase, start }: Session): string {
  const where = start ? ` Start at ${placeName(start)}.` : "";
  return `${boardTitle(record)}, ${phase === "ready" ? "new game" : phase}.${where}`;
}

export function speakMoves(): void {
  effect(() => {
    const game = session.value;
    let before = momentOf(game);
    announce(introduction(game));
    return game.subscribe(() => {
      const text = comment(game, before);
      before = momentOf(game);
      if (text) announce(text);
    });
  });
}
