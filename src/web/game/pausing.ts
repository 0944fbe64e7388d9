import { effect, untracked } from "@preact/signals";
import { screenStack } from "../ui/screen-stack.ts";
import { session } from "./current.ts";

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

  let pausedForScreen: unknown;
  effect(() => {
    const isCovered = screenStack.value.length > 0;
    untracked(() => {
      const game = session.value;
      if (isCovered && game.phase === "playing") {
        pausedForScreen = game;
        game.pause();
      } else if (!isCovered) {
        if (pausedForScreen === game) game.resume();
        pausedForScreen = undefined;
      }
    });
  });
}
