// What passes between the command and its workers.
import type { Point } from "../../core/geometry.ts";
import type { Deal } from "../../play/deal.ts";
import type { Score } from "../../play/score.ts";
import type { Strategy } from "../../solver/bot.ts";

/** What holds for a whole run. */
export interface Plan {
  readonly deal: Deal;
  readonly strategy: Strategy;
  /** The path of a user's bot, which then has `strategy` as its rival. */
  readonly botFile?: string;
  /** The file that the boards come from, if they are not dealt. */
  readonly boardsFile?: string;
  /** The first dig on a board of that file that names none. */
  readonly start?: Point;
}

export interface BoardLine {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** A run of games for one worker. */
export interface Batch {
  /** The index of its first game, from 0. */
  readonly first: number;
  readonly count: number;
  readonly lines?: readonly BoardLine[];
}

export type Outcome = { readonly score: Score; readonly ms: number } | { readonly failure: string };

/**
 * A bot stuck in a loop cannot send a message, so its worker keeps two numbers in shared memory: the number
 * of the game (0 while the bot loads), and a count that is odd during a turn and goes up at its start and end.
 */
export const PULSE = { game: 0, beats: 1, length: 2 } as const;

export interface Task {
  readonly plan: Plan;
  readonly batch: Batch;
  readonly pulse: Int32Array;
}
