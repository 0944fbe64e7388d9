// The game on the page, as signals. The rules are the session's.
import { computed, effect, signal } from "@preact/signals";
import type { Level } from "../../core/level.ts";
import type { Minefield } from "../../core/minefield.ts";
import { type GameRecord, newRecord, type RecordOptions } from "../../play/record.ts";
import { Session } from "../../play/session.ts";
import { preferences } from "../store/preferences.ts";
import { gameToResume, newGameId, savedGames } from "../store/saved-games.ts";
import { lay } from "./laying.ts";

export interface OpenGame {
  readonly id: string;
  readonly session: Session;
}

export function openGame(record: GameRecord, id = newGameId()): OpenGame {
  return { id, session: new Session(record, { lay, trace: true }) };
}

/** A record with the player's settings. */
export function recordOf(board: Level | Minefield, options?: RecordOptions): GameRecord {
  const { questionMarks, leftChord } = preferences.peek();
  return newRecord(board, { questionMarks, leftChord, ...options });
}

/** A new game of the kind that the player last chose. */
export function usualRecord(): GameRecord {
  const { level, noGuess, logic } = preferences.peek();
  return recordOf(level, { noGuess, ...(noGuess && logic !== "any" && { logic }) });
}

function firstGame(): OpenGame {
  const saved = gameToResume(savedGames());
  return openGame(saved?.record ?? usualRecord(), saved?.id);
}

export const current = signal(firstGame());
export const session = computed(() => current.value.session);

const revision = signal(0);
effect(() =>
  session.value.subscribe(() => {
    revision.value = revision.peek() + 1;
  }),
);

/**
 * A signal that follows something about the session, and so tells its readers only when that changes.
 * `read` runs after every press and move, so it must not ask for the `record`, which is a copy of them all.
 */
export function following<Value>(read: (session: Session) => Value): { readonly value: Value } {
  return computed(() => {
    revision.value;
    return read(session.value);
  });
}

export const facts = following(({ facts }) => facts);
export const phase = following(({ phase }) => phase);
export const isOver = following(({ game }) => game.state !== "playing");
export const openCount = following(({ game }) => game.openCount);
export const counter = following(({ game }) => game.counter);
export const startCell = following(({ start }) => start);
