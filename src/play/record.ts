import { checkInteger, checkOptions, wrongType } from "../core/errors.ts";
import { Game } from "../core/game.ts";
import type { Level, Logic } from "../core/level.ts";
import { checkBoard, checkMinefield, Minefield } from "../core/minefield.ts";
import type { MouseKind } from "./mouse.ts";
import { applyMove, isCellMove, type Move, type Timed } from "./move.ts";

/** Whether the player met the board for the first time, played it before, or brought it in. */
export const ORIGINS = ["fresh", "retried", "loaded"] as const;
export type Origin = (typeof ORIGINS)[number];

/** A mouse event, in pixels from the board's top left corner. */
export interface TraceEvent extends Timed {
  readonly kind: MouseKind;
  readonly px: number;
  readonly py: number;
}

/** What the mouse did. It is for watching; the moves alone decide the game. */
export interface Trace {
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
  readonly events: readonly TraceEvent[];
}

export interface Settings {
  /** Whether question marks are on at the start. A move can switch them. */
  readonly questionMarks: boolean;
  /** Whether a left click on an open cell chords. */
  readonly leftChord: boolean;
  /** Whether the board is, or is to be, one that logic clears from its start. */
  readonly noGuess: boolean;
}

/** A game, finished or not: the save, the undo history, the replay and the review's input. */
export interface GameRecord extends Level, Settings {
  /** Absent until the mines are laid. Its `start` is the cell to dig first, if it has one. */
  readonly minefield?: Minefield;
  readonly moves: readonly Move[];
  /** The clock when the game ended or the record was taken. */
  readonly timeMs: number;
  readonly origin: Origin;
  /** Whether the player saw a hint or probabilities, or let a bot play. */
  readonly helped: boolean;
  /** The grade of a no-guess board. Before the mines are laid, the grade asked for. */
  readonly logic?: Logic;
  /** For a daily board, its day as YYYY-MM-DD. */
  readonly daily?: string;
  /** When the game was played, in milliseconds since 1970. */
  readonly date?: number;
  readonly player?: string;
  readonly trace?: Trace;
}

export type RecordOptions = Partial<Omit<GameRecord, keyof Level | "minefield">>;

const RECORD_OPTIONS: readonly (keyof RecordOptions)[] = [
  "questionMarks",
  "leftChord",
  "noGuess",
  "logic",
  "origin",
  "helped",
  "daily",
  "date",
  "player",
  "moves",
  "timeMs",
  "trace",
];

/** Throws unless `record` has the outline of one. Its moves are checked as they are played. */
export function checkRecord(record: GameRecord): void {
  if (!Array.isArray(record?.moves)) {
    throw wrongType("The game", "the record of a game, from newRecord, a Session or readReplay", record);
  }
  checkInteger("The record's time", record.timeMs, 0, Number.MAX_SAFE_INTEGER);
  if (record.minefield !== undefined) checkMinefield(record.minefield, record);
}

/** A record with no moves yet. A minefield counts as loaded unless `options` gives another origin. */
export function newRecord(board: Level | Minefield, options: RecordOptions = {}): GameRecord {
  checkBoard(board);
  checkOptions(options, RECORD_OPTIONS);
  const { cols, rows, mines } = board;
  return {
    cols,
    rows,
    mines,
    questionMarks: false,
    leftChord: true,
    noGuess: false,
    moves: [],
    timeMs: 0,
    helped: false,
    ...(board instanceof Minefield ? { minefield: board, origin: "loaded" } : { origin: "fresh" }),
    ...options,
  };
}

/** The record's game before its first move. */
export function startGame(record: GameRecord): Game {
  checkRecord(record);
  return new Game(record.minefield ?? record, { questionMarks: record.questionMarks });
}

/** The record's game after all its moves. */
export function playRecord(record: GameRecord): Game {
  const game = startGame(record);
  for (const move of record.moves) applyMove(game, move);
  return game;
}

/**
 * The moves that lead to the same board with no undo or pause. An undo also drops the idle clicks after
 * the move it takes back, since they might do something without it.
 */
export function survivingMoves(record: GameRecord): Move[] {
  const game = startGame(record);
  const kept: Move[] = [];
  const undoPoints: number[] = [];
  for (const move of record.moves) {
    const changed = applyMove(game, move);
    if (move.kind === "undo") {
      const undone = kept.splice(undoPoints.pop() ?? kept.length);
      for (const other of undone) if (!isCellMove(other)) kept.push(other);
    } else if (move.kind !== "pause") {
      if (changed) undoPoints.push(kept.length);
      kept.push(move);
    }
  }
  return kept;
}

/** The same board to play again: from the start, or on from its first `moveCount` moves. */
export function retryRecord(record: GameRecord, moveCount = 0): GameRecord {
  const { player: _player, trace: _trace, ...rest } = record;
  const moves = record.moves.slice(0, moveCount);
  return {
    ...rest,
    moves,
    timeMs: Math.max(0, moves.at(-1)?.time ?? 0),
    origin: record.minefield ? "retried" : record.origin,
    helped: record.helped && moves.length > 0,
  };
}

export function usedUndo(record: GameRecord): boolean {
  return record.moves.some((move) => move.kind === "undo");
}

/** Whether the game may set a best time: a fresh board, played with no help and no undo. */
export function isRanked(record: GameRecord): boolean {
  return record.origin === "fresh" && !record.helped && !usedUndo(record);
}
