import { MinesweeperError } from "../../core/errors.ts";
import type { Level } from "../../core/level.ts";
import type { Minefield } from "../../core/minefield.ts";
import type { MouseKind } from "../../play/mouse.ts";
import type { TraceEvent } from "../../play/record.ts";
import type { ByteReader } from "../byte-reader.ts";
import { MAX_EVENTS, tooManyEvents } from "../limits.ts";

/** Competitive play keeps to the first Windows game's beginner board. */
export const RANKED_BEGINNER: Level = { cols: 8, rows: 8, mines: 10 };

/** What every replay format comes down to. */
export interface Replay {
  readonly minefield: Minefield;
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
  readonly events: readonly TraceEvent[];
  readonly questionMarks: boolean;
  readonly leftChord?: boolean;
  readonly player: string;
  /** Whether the player could know the board. Otherwise the first dig was sure to be safe. */
  readonly seenBefore?: boolean;
  /** Whether the file says that the game was won. */
  readonly claimsWin?: boolean;
}

export function addEvent(events: TraceEvent[], kind: MouseKind, time: number, px: number, py: number): void {
  if (events.push({ kind, time, px, py }) > MAX_EVENTS) throw tooManyEvents();
}

/** The game modes that RMV and EVF share. */
const SEEN_BEFORE_MODE = 1;
const CHEAT_MODE = 2;
const FIRST_RECURSIVE_MODE = 11;

/** Whether a mode lets the player know the board. Throws for a mode whose clicks follow other rules. */
export function isSeenBefore(mode: number): boolean {
  if (mode >= FIRST_RECURSIVE_MODE) {
    const message = `This game is in mode ${mode}, with recursive chords or flags. Only the classic click rules are supported.`;
    throw new MinesweeperError("bad-input", message);
  }
  return mode === SEEN_BEFORE_MODE || mode === CHEAT_MODE;
}

export function readCellSize(reader: ByteReader): number {
  const cellSize = reader.u8();
  if (cellSize === 0) throw reader.damaged("its cells are 0 pixels wide.");
  return cellSize;
}
