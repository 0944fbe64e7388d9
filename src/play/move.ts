import { checkChoice, wrongType } from "../core/errors.ts";
import type { Game } from "../core/game.ts";

export const CELL_MOVES = ["dig", "mark", "chord"] as const;
export const GAME_MOVES = ["undo", "pause", "switch-question-marks"] as const;

/** A left, right or double click. One that changes nothing, even off the board, is still a move. */
export interface CellAction {
  readonly kind: (typeof CELL_MOVES)[number];
  readonly x: number;
  readonly y: number;
}

export type Action = CellAction | { readonly kind: (typeof GAME_MOVES)[number] };

export interface Timed {
  /** Whole milliseconds on the game's clock, which reads 0 at the first dig and stands still in a pause. */
  readonly time: number;
}

export type CellMove = CellAction & Timed;
export type Move = Action & Timed;

export function isCellMove<Given extends Action>(move: Given): move is Given & CellAction {
  return "x" in move;
}

/** Spelt out, because a spread gives each move a shape of its own in V8, at four times the memory. */
export function timed(action: Action, time: number): Move {
  return isCellMove(action)
    ? { kind: action.kind, x: action.x, y: action.y, time }
    : { kind: action.kind, time };
}

/** Throws unless a record can hold the move. Its cell may be off the board. */
export function checkAction(move: Action): void {
  if (typeof move !== "object" || move === null) throw wrongType("A move", "{ kind, x, y }", move);
  if (!isCellMove(move)) {
    checkChoice("A move without x and y", move.kind, GAME_MOVES);
    return;
  }
  checkChoice("A move on a cell", move.kind, CELL_MOVES);
  if (!Number.isSafeInteger(move.x) || !Number.isSafeInteger(move.y)) {
    throw wrongType("A move's x and y", "whole numbers", [move.x, move.y]);
  }
}

/** Plays one move, and returns whether it changed the board. If so, `game.changed` lists the cells. */
export function applyMove(game: Game, move: Action): boolean {
  checkAction(move);
  if (isCellMove(move)) return game.geometry.contains(move.x, move.y) && game[move.kind](move.x, move.y);
  if (move.kind === "switch-question-marks") game.questionMarks = !game.questionMarks;
  return move.kind === "undo" && game.undo();
}
