import type { Game } from "../../core/game.ts";
import { applyMove, isCellMove } from "../../play/move.ts";
import { type GameRecord, startGame } from "../../play/record.ts";

/** A record that can be wound to any of its moves, forwards or back, at the cost of the cells that change. */
export class Reel {
  game: Game;
  /** By move: the share of the safe cells that is open after it. */
  readonly progress: Float32Array;
  /** By cell: the last move that changed it, or -1. */
  readonly changedBy: Int32Array;

  private readonly record: GameRecord;
  private readonly hadEffect: Uint8Array;
  private played: number;

  /** It starts at the end. */
  constructor(record: GameRecord) {
    const { cols, rows, mines, moves } = record;
    const game = startGame(record);
    this.record = record;
    this.game = game;
    this.progress = new Float32Array(moves.length);
    this.changedBy = new Int32Array(cols * rows).fill(-1);
    this.hadEffect = new Uint8Array(moves.length);
    this.played = moves.length;
    moves.forEach((move, index) => {
      this.hadEffect[index] = Number(applyMove(game, move));
      this.progress[index] = game.openCount / Math.max(1, cols * rows - mines);
      if (this.hadEffect[index] && isCellMove(move))
        for (const cell of game.changed) this.changedBy[cell] = index;
    });
  }

  /** Leaves the game with its first `count` moves played. */
  windTo(count: number): void {
    const { moves } = this.record;
    while (this.played > count) {
      const move = moves[--this.played];
      if (isCellMove(move) || move.kind === "pause") {
        if (this.hadEffect[this.played]) this.game.undo();
      } else {
        // The player's own undo cannot be taken back.
        this.game = startGame(this.record);
        this.played = 0;
      }
    }
    while (this.played < count) applyMove(this.game, moves[this.played++]);
  }
}
