// The games in the tabs, a key each, so that two tabs never write over each other.
import * as v from "valibot";
import { fromSave, toSave } from "../../formats/save.ts";
import type { GameRecord } from "../../play/record.ts";
import {
  onStoredElsewhere,
  PREFIX,
  readStored,
  removeStored,
  storedKeys,
  withStorage,
  writeStored,
} from "./local.ts";

export interface SavedGame {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly isOver: boolean;
  readonly record: GameRecord;
}

const GAME = "game:";
const THIS_TAB = `${PREFIX}tab`;
const ID_BYTES = 8;
const HEX = 16;
const Stamp = v.object({ savedAt: v.number(), isOver: v.boolean() });

export function newGameId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => byte.toString(HEX)).join("");
}

export function loadGame(id: string): SavedGame | undefined {
  return readStored(GAME + id, (data) => ({ id, ...v.parse(Stamp, data), record: fromSave(data) }));
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  return storedKeys(GAME)
    .flatMap((key) => loadGame(key.slice(GAME.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function saveGame({ id, record, ...stamp }: SavedGame): void {
  writeStored(GAME + id, { ...toSave(record), ...stamp });
}

export function removeGame(id: string): void {
  removeStored(GAME + id);
}

export function onGameSavedElsewhere(listener: (id: string, wasRemoved: boolean) => void): void {
  onStoredElsewhere(
    (key, wasRemoved) => key.startsWith(GAME) && listener(key.slice(GAME.length), wasRemoved),
  );
}

export function noteTabGame(id: string): void {
  withStorage(() => sessionStorage.setItem(THIS_TAB, id));
}

/** The game that this tab had before a reload. A new tab takes up the latest unfinished one. */
export function gameToResume(games: readonly SavedGame[]): SavedGame | undefined {
  const own = withStorage(() => sessionStorage.getItem(THIS_TAB));
  return games.find(({ id, isOver }) => (own ? id === own : !isOver));
}
