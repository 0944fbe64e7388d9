// The overlay of each covered cell's chance of a mine.
import { effect, signal } from "@preact/signals";
import { openCount, session } from "../game/current.ts";
import { announce } from "../ui/notices.ts";
import type { Chances } from "../worker/jobs.ts";
import { askChances } from "./ask-chances.ts";

export const showsChances = signal(false);
export const shownChances = signal<Chances | undefined>(undefined);

export function toggleChances(): void {
  showsChances.value = !showsChances.peek();
  announce(showsChances.peek() ? "Covered cells now give their chance of a mine." : "Chances hidden.");
}

// Each game starts without it, so that none loses its standing by oversight.
effect(() => {
  session.value;
  showsChances.value = false;
});

effect(() => {
  if (!showsChances.value || openCount.value === 0) {
    shownChances.value = undefined;
    return undefined;
  }
  const game = session.peek();
  return askChances(game.game.position, (chances) => {
    game.noteHelp();
    shownChances.value = chances;
  });
});
