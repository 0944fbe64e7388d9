// The hint on the game's page. It lasts until a cell opens, so the player can flag along with it.
import { computed, effect, signal } from "@preact/signals";
import type { Session } from "../../play/session.ts";
import { type Lesson, lastPageOf, movesOf, pageOf } from "../../solver/hint/lesson.ts";
import { placeName } from "../../solver/hint/voice.ts";
import { isOver, openCount, session } from "../game/current.ts";
import { complain, notify } from "../ui/notices.ts";
import { solverLane } from "../worker/lane.ts";
import { dig, flag } from "./moves.ts";

export const hint = signal<Lesson | undefined>(undefined);
export const hintPage = computed(() => hint.value && pageOf(hint.value));
export const isThinking = signal(false);

let asking: AbortController | undefined;

export function closeHint(): void {
  asking?.abort();
  hint.value = undefined;
  isThinking.value = false;
}

export function turnHintTo(page: number): void {
  const advice = hint.peek()?.advice;
  if (advice) hint.value = { advice, page: Math.min(page, lastPageOf(advice)) };
}

export function playHint(): void {
  const advice = hint.peek()?.advice;
  if (!advice) return;
  const { flags, digs } = movesOf(advice);
  closeHint();
  for (const cell of flags) flag(session.peek(), cell);
  for (const cell of digs) dig(session.peek(), cell);
}

async function ask(game: Session): Promise<void> {
  asking = new AbortController();
  isThinking.value = true;
  try {
    const advice = await solverLane.run((jobs) => jobs.advice(game.game.position), asking.signal);
    if (!advice) return;
    game.noteHelp();
    hint.value = { advice, page: 0 };
  } catch (error) {
    complain(error);
  }
  isThinking.value = false;
}

/** Where to make the first dig is no secret, and so does not count as help. */
function firstDigAdvice({ start, game }: Session): string | undefined {
  if (start) return `Start at the marked cell, ${placeName(start)}.`;
  return game.minefield ? undefined : "Dig any cell to begin. The first dig is always safe.";
}

export function hintOrNext(): void {
  const game = session.peek();
  const lesson = hint.peek();
  const text = firstDigAdvice(game);
  if (game.phase === "paused" || isOver.value || isThinking.peek()) return;
  if (lesson) turnHintTo(lesson.page + 1);
  else if (text) notify({ text });
  else ask(game);
}

effect(() => {
  session.value;
  openCount.value;
  isOver.value;
  closeHint();
});
