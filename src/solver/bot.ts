import { checkChoice } from "../core/errors.ts";
import type { Point } from "../core/geometry.ts";
import { checkPosition, type Position } from "../core/position.ts";
import { COVERED, isOpen, MINE, QUESTION } from "../core/tile.ts";
import { impossiblePosition } from "./contradiction.ts";
import { type Effort, FAST, STRONG } from "./guess/effort.ts";
import { Guesser } from "./guess/guesser.ts";
import { SAFE } from "./knowledge.ts";
import { Solver } from "./solver.ts";

/** A player: from what it sees to the cell, or cells, to dig next. */
export type Bot = (position: Position) => Point | readonly Point[];

export const STRATEGIES = ["fast", "strong"] as const;
export type Strategy = (typeof STRATEGIES)[number];

const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;
/** Games repeat their first few digs, so guesses with at most this many open cells are remembered. */
const OPENING_CELLS = 6;
const MAX_OPENINGS = 20_000;

/** Follows games of one size. Its guesses depend on the position alone, never on earlier games. */
class Follower {
  private readonly solver: Solver;
  private readonly guesser: Guesser;
  private readonly effort: Effort;
  /** The tiles of the previous turn and of this one, compared four at a time. */
  private readonly oldWords: Int32Array;
  private readonly newWords: Int32Array;
  private readonly oldTiles: Uint8Array;
  private readonly newTiles: Uint8Array;
  private mines = -1;
  private opened = 0;
  private opening = "";
  private readonly openings = new Map<string, number>();

  constructor(position: Position, effort: Effort) {
    this.solver = new Solver(position);
    this.guesser = new Guesser(this.solver);
    this.effort = effort;
    this.oldWords = new Int32Array(Math.ceil(position.tiles.length / WORD_BYTES));
    this.newWords = new Int32Array(this.oldWords.length);
    this.oldTiles = new Uint8Array(this.oldWords.buffer, 0, position.tiles.length);
    this.newTiles = new Uint8Array(this.newWords.buffer, 0, position.tiles.length);
  }

  /** False for anything that is no position at all, so that the full check can say what is wrong. */
  fits(position?: Partial<Position>): boolean {
    const { cols, rows } = this.solver.known.lattice;
    return position?.cols === cols && position.rows === rows && position.tiles?.length === cols * rows;
  }

  move(position: Position): Point[] {
    const { solver } = this;
    const { known } = solver;
    this.newTiles.set(position.tiles);
    if (position.mines !== this.mines || !this.catchUp()) {
      this.restart(position);
      this.catchUp();
    }
    const progress = solver.findSafe();
    if (progress === "impossible") {
      this.mines = -1;
      throw impossiblePosition(solver, position);
    }
    if (progress === "stuck") return known.unknownCount === 0 ? [] : [known.lattice.point(this.guess())];
    const moves: Point[] = [];
    for (let i = solver.waitingFrom; i < known.trailLength; i++) {
      const spot = known.trail[i];
      if (spot > 0 && known.state[spot] === SAFE) moves.push(known.lattice.point(spot));
    }
    return moves;
  }

  private restart(position: Position): void {
    checkPosition(position);
    this.solver.known.reset(position.mines);
    this.solver.waitingFrom = 0;
    this.oldTiles.fill(COVERED);
    this.mines = position.mines;
    this.opened = 0;
    this.opening = `${position.mines}`;
  }

  /** Takes in the newly open cells. Returns false if the position does not follow from the previous one. */
  private catchUp(): boolean {
    const { oldWords, newWords, oldTiles, newTiles } = this;
    const { known } = this.solver;
    for (let word = 0; word < newWords.length; word++) {
      if (oldWords[word] === newWords[word]) continue;
      for (
        let cell = word * WORD_BYTES, end = Math.min(cell + WORD_BYTES, newTiles.length);
        cell < end;
        cell++
      ) {
        const tile = newTiles[cell];
        if (tile === oldTiles[cell]) continue;
        if (isOpen(oldTiles[cell]) || tile > QUESTION) return false;
        if (!isOpen(tile)) continue;
        const spot = known.lattice.spot(cell);
        if (known.state[spot] === MINE) return false;
        known.reveal(spot, tile);
        if (++this.opened <= OPENING_CELLS) this.opening += ` ${cell}:${tile}`;
      }
      oldWords[word] = newWords[word];
    }
    return true;
  }

  private guess(): number {
    const { openings, guesser } = this;
    if (this.opened > OPENING_CELLS) return guesser.choose(this.effort);
    if (openings.size === MAX_OPENINGS) openings.clear();
    const spot = openings.get(this.opening) ?? guesser.choose(this.effort);
    openings.set(this.opening, spot);
    return spot;
  }
}

/** One of the built-in bots. It can play any number of games, of any size. */
export function createBot(strategy: Strategy = "strong"): (position: Position) => Point[] {
  checkChoice("The strategy", strategy, STRATEGIES);
  let follower: Follower | undefined;
  return (position) => {
    if (!follower?.fits(position)) {
      checkPosition(position);
      follower = new Follower(position, strategy === "fast" ? FAST : STRONG);
    }
    return follower.move(position);
  };
}
