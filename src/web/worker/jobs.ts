// The work that must not block input. Arguments and results are plain data.
import type { Point } from "../../core/geometry.ts";
import type { Level, Logic } from "../../core/level.ts";
import type { Position } from "../../core/position.ts";
import { Random } from "../../core/random.ts";
import { writeBitmap } from "../../formats/bitmap.ts";
import { generateNoGuess } from "../../generator/generate.ts";
import type { Review } from "../../review/review.ts";
import { createBot } from "../../solver/bot.ts";
import { type Advice, advise } from "../../solver/hint/advice.ts";
import { chancesOf as chances } from "../../solver/hint/chances.ts";
import { findHint } from "../../solver/hint/find-hint.ts";
import type { Hint } from "../../solver/hint/hint.ts";
import { mineProbabilities } from "../../solver/probabilities.ts";
import type { ReviewOrder } from "../review/review-job.ts";

export type { Chances } from "../../solver/hint/chances.ts";

export interface BoardOrder extends Level {
  readonly start?: Point;
  readonly logic?: Logic;
  readonly seed?: string;
}

interface BotTurn {
  readonly digs: readonly Point[];
  /** The cells proved to be mines. */
  readonly mines: readonly Point[];
  /** The chance that the first of the digs is a mine. */
  readonly risk: number;
}

const bot = createBot("strong");

function advice(position: Position): Advice {
  return advise(position, { search: true });
}

function noGuessBoard(order: BoardOrder): { bitmap: Uint8Array; start?: Point; logic: Logic } {
  const { cols, rows, mines, seed, ...options } = order;
  const { minefield, logic } = generateNoGuess(
    { cols, rows, mines },
    { ...options, random: new Random(seed) },
  );
  return { bitmap: writeBitmap(minefield), start: minefield.start, logic };
}

function botTurn(position: Position): BotTurn {
  const choice = bot(position);
  const digs = (typeof choice[0] === "number" ? [choice] : choice) as readonly Point[];
  const solved = mineProbabilities(position);
  return { digs, mines: solved.mines, risk: solved.at(...digs[0]) ?? 0 };
}

function hintFor(position: Position, cell: Point): Hint | null {
  return findHint(position, { cell });
}

async function review(order: ReviewOrder): Promise<Review> {
  return (await import("../review/review-job.ts")).reviewOrdered(order);
}

export const jobs = { hintFor, review, chances, advice, noGuessBoard, botTurn };
export type Jobs = typeof jobs;
