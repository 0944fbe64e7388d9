import { effect, untracked } from "@preact/signals";
import type { Session } from "../../play/session.ts";
import { screenStack } from "../ui/screen-stack.ts";
import { phase, session } from "./current.ts";

export function togglePause(): void {
  const game = session.peek();
  if (game.phase === "paused") game.resume();
  else game.pause();
}

/** The clock stops while the board cannot be played. Closing a screen resumes; coming back to the tab asks first. */
export function pauseWhenAway(): void {
  const pause = () => session.peek().pause();
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", pause);

  let pausedForScreen: Session | undefined;
  // It follows the phase too, since a board may be laid after the player has looked away.
  effect(() => {
    const game = session.value;
    const isCovered = screenStack.value.length > 0;
    const isRunning = phase.value === "playing";
    untracked(() => {
      if (isRunning && isCovered) pausedForScreen = game;
      if (isRunning && (isCovered || document.hidden)) game.pause();
      if (isCovered) return;
      if (pausedForScreen === game) game.resume();
      pausedForScreen = undefined;
    });
  });
}
