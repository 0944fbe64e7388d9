import type { Game } from "../core/game.ts";
import type { Minefield } from "../core/minefield.ts";
import type { Position } from "../core/position.ts";
import { COVERED, FLAG, isOpen, MINE } from "../core/tile.ts";
import { applyMove, type CellMove, checkAction, isCellMove } from "../play/move.ts";
import { type GameRecord, startGame } from "../play/record.ts";
import { bestGuess } from "../solver/guess.ts";
import { findHint } from "../solver/hint/find-hint.ts";
import { proveMine } from "../solver/hint/mine-proof.ts";
import { type Assessment, Onlooker } from "./onlooker.ts";
import type { Gamble, Judgement, ReviewedMove } from "./verdict.ts";
import { wasteOf } from "./waste.ts";

/** A hint or a best guess reads the whole board. These many cells cover 400 of them at expert size. */
const ADVICE_CELLS = 200_000;

/** Plays a record, and gives each click its verdict. The mines never bear on a verdict but that on a flag. */
export class Judge {
  readonly game: Game;
  private readonly minefield: Minefield;
  private readonly record: GameRecord;
  private readonly onlooker: Onlooker;
  private adviceCells: number;
  /** The move in hand. A mine hit after the last undo is the one that lost the game. */
  private index = 0;
  private readonly lastUndo: number;

  /** Without `explain`, only the move that lost the game is given its alternative. */
  constructor(record: GameRecord, minefield: Minefield, explain: boolean) {
    this.record = record;
    this.minefield = minefield;
    this.game = startGame(record);
    this.onlooker = new Onlooker(record);
    this.adviceCells = explain ? ADVICE_CELLS : 0;
    this.lastUndo = record.moves.findLastIndex(({ kind }) => kind === "undo");
  }

  judgeAll(): ReviewedMove[] {
    const reviewed: ReviewedMove[] = [];
    for (const [index, move] of this.record.moves.entries()) {
      checkAction(move);
      this.index = index;
      if (isCellMove(move)) {
        const { time, kind, x, y } = move;
        const judgement = this.judge(move);
        // Nearly every move is safe, and without the spread it takes less time and memory.
        reviewed.push(
          judgement.verdict === "safe"
            ? { index, time, kind, x, y, verdict: "safe" }
            : { index, time, kind, x, y, ...judgement },
        );
      } else if (applyMove(this.game, move)) this.onlooker.undo();
    }
    return reviewed;
  }

  private judge(move: CellMove): Judgement {
    const { game } = this;
    const isFirst = game.openCount === 0;
    if (!applyMove(game, move)) return { verdict: "wasted", waste: wasteOf(game, move) };
    const cell = game.geometry.cell(move.x, move.y);
    // The onlooker has not seen the move yet, so it still knows just what the player knew.
    const judgement =
      move.kind === "mark"
        ? this.judgeMark(cell)
        : move.kind === "chord"
          ? this.judgeChord(cell)
          : this.judgeDig(cell, isFirst);
    this.onlooker.see(game.changed, game.position.tiles);
    return judgement;
  }

  private judgeMark(cell: number): Judgement {
    const { game, minefield } = this;
    const tile = game.position.tiles[cell];
    // Before the first dig there is nothing to be right or wrong about.
    if (tile === FLAG && game.openCount > 0 && minefield.tiles[cell] !== MINE) {
      return { verdict: "wrong-flag", provable: !this.onlooker.assess([cell]) };
    }
    return { verdict: "mark", leaves: tile === FLAG ? "flag" : tile === COVERED ? "none" : "question" };
  }

  private judgeDig(cell: number, isFirst: boolean): Judgement {
    const start = isFirst ? this.minefield.start : undefined;
    if (start && this.game.geometry.cell(...start) === cell) return { verdict: "start" };
    const assessment = this.onlooker.assess([cell]);
    if (!assessment) return { verdict: "safe" };
    if (!start) return this.withAdvice(assessment);
    return { ...this.gamble({ ...assessment, safeCellExists: true, sealed: false }), start };
  }

  private judgeChord(cell: number): Judgement {
    const { geometry, position, changed } = this.game;
    const around = geometry.neighbours(cell);
    const assessment = this.onlooker.assess(around.filter((other) => changed.includes(other)));
    if (!assessment) return { verdict: "safe" };
    const wrongFlags = around
      .filter((other) => position.tiles[other] === FLAG && this.minefield.tiles[other] !== MINE)
      .map((other) => geometry.point(other));
    return { ...this.withAdvice(assessment), ...(wrongFlags.length > 0 && { wrongFlags }) };
  }

  private gamble({ risk, exact, safeCellExists, sealed }: Assessment): Gamble {
    const facts = { risk, exact, fatal: this.game.state === "lost" };
    if (risk === 1) return { verdict: "provable-mine", ...facts };
    if (sealed) return { verdict: "forced-guess", ...facts, unavoidable: true };
    return { verdict: safeCellExists ? "needless-guess" : "forced-guess", ...facts };
  }

  private withAdvice(assessment: Assessment): Gamble {
    const gamble = this.gamble(assessment);
    const isAffordable = this.adviceCells >= this.game.geometry.cellCount && gamble.exact;
    if (gamble.unavoidable && assessment.safeCellExists) return gamble;
    if (!isAffordable && !(gamble.fatal && this.index >= this.lastUndo)) return gamble;
    const position = this.positionBefore();
    this.adviceCells -= position.tiles.length;
    const proof =
      gamble.verdict === "provable-mine" &&
      proveMine(
        position,
        [...this.game.changed].filter((cell) => this.minefield.tiles[cell] === MINE),
      );
    const hint = assessment.safeCellExists && findHint(position);
    const best = !hint && bestGuess(position);
    return { ...gamble, ...(proof && { proof }), ...(hint && { hint }), ...(best && { best }) };
  }

  /** The position without the move just played. */
  private positionBefore(): Position {
    const { position, changed } = this.game;
    const tiles = position.tiles.slice();
    for (const cell of changed) if (isOpen(tiles[cell])) tiles[cell] = COVERED;
    return { ...position, tiles };
  }
}
