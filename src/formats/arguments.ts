// For callers without types, who may hand a writer the text or the game instead of what it writes.
import { Minefield } from "../core/minefield.ts";
import type { GameRecord } from "../play/record.ts";

export function checkMinefield(minefield: Minefield): void {
  if (!(minefield instanceof Minefield)) throw new TypeError("Only a Minefield can be written as a board.");
}

export function checkRecord(record: GameRecord): void {
  if (!Array.isArray(record?.moves)) throw new TypeError("Only a GameRecord can be written as a game.");
}
