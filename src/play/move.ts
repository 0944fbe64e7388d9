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

/** Plays one move, and returns whether it changed the board. If so, `game.changed` lists the cells. */
export function applyMove(game: Game, move: Action): boolean {
  if (isCellMove(move)) return game.geometry.contains(move.x, move.y) && game[move.kind](move.x, move.y);
  if (move.kind === "switch-question-marks") game.questionMarks = !game.questionMarks;
  return move.kind === "undo" && game.undo();
}
