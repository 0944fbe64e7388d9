// Moves finished games into the history, whose code loads on first use.
import { signal } from "@preact/signals";
import { removeGame, type SavedGame, savedGames } from "../store/saved-games.ts";
import { current } from "./current.ts";

/** After a win that may set a record: the best earlier time, or Infinity. */
export const timeToBeat = signal<number | undefined>(undefined);

export async function file(saved: SavedGame): Promise<void> {
  const { archive } = await import("../store/archive.ts");
  const best = await archive(saved);
  if (current.peek().id === saved.id) timeToBeat.value = best;
}

/** A tab may have closed before its finished game was filed. */
export async function fileLeftovers(): Promise<void> {
  for (const saved of savedGames().filter(({ isOver }) => isOver)) {
    await file(saved);
    if (saved.id !== current.peek().id) removeGame(saved.id);
  }
}
