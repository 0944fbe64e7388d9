import { type FirstDig, randomMinefield } from "../src/core/lay.ts";
import type { Level } from "../src/core/level.ts";
import type { Position } from "../src/core/position.ts";
import type { Random } from "../src/core/random.ts";
import { COVERED, isOpen, MINE } from "../src/core/tile.ts";
import { newDeal } from "../src/play/deal.ts";
import { FAST } from "../src/solver/guess/effort.ts";
import { Guesser } from "../src/solver/guess/guesser.ts";
import type { Net } from "../src/solver/guess/net.ts";
import { CELL_INPUTS } from "../src/solver/guess/shortlist.ts";
import { SAFE } from "../src/solver/knowledge.ts";
import { Solver } from "../src/solver/solver.ts";

const NO_GUESS = new Float64Array(CELL_INPUTS);

/**
 * A board whose games can be taken back and replayed cheaply, by the fast strategy. The solver is told only
 * what it digs. The critic is a network like the outlook's, which values a game that is left unfinished.
 */
export class Table {
  readonly solver: Solver;
  readonly guesser: Guesser;
  /** The chance to win at the latest step, and what the guesses survived so far have added to it. */
  estimate = 0;
  luck = 0;
  private readonly level: Level;
  private field: Uint8Array = new Uint8Array(0);

  constructor(level: Level, glance: Net, critic: Net) {
    this.level = level;
    this.solver = new Solver(level);
    // The fast strategy never looks ahead, which leaves its outlook free to be the critic.
    this.guesser = new Guesser(this.solver, glance, critic);
  }

  get position(): Position {
    const { state, lattice } = this.solver.known;
    return {
      ...this.level,
      tiles: this.field.map((tile, cell) => (isOpen(state[lattice.spot(cell)]) ? tile : COVERED)),
    };
  }

  /** Lays new mines and makes the first dig. */
  deal(firstDig: FirstDig, random: Random): void {
    const { level, solver } = this;
    const { start } = newDeal({ level, firstDig, seed: 0 });
    this.field = randomMinefield(level, { random, start, firstDig }).tiles;
    solver.known.reset(level.mines);
    solver.waitingFrom = 0;
    this.dig(solver.known.lattice.spotAt(...start));
  }

  /** Returns the number shown, or `MINE`. */
  dig(spot: number): number {
    const { known } = this.solver;
    const tile = this.field[known.lattice.cell(spot)];
    if (tile !== MINE) known.reveal(spot, tile);
    return tile;
  }

  /** Returns whether the game goes on: a guess is needed, or only `horizon` cells are still unknown. */
  digSafeCells(horizon = 0): boolean {
    const { solver } = this;
    const { known } = solver;
    while (solver.findSafe() === "settled" && known.unknownCount >= horizon) {
      for (let i = solver.waitingFrom, end = known.trailLength; i < end; i++) {
        if (known.trail[i] > 0 && known.state[known.trail[i]] === SAFE) this.dig(known.trail[i]);
      }
    }
    return known.unknownCount > 0;
  }

  /**
   * Plays up to the next guess and makes it, unless fewer than `horizon` cells are unknown before that.
   * Leaves in `estimate` the chance to win at that point.
   */
  step(horizon: number): "guessed" | "paused" | "over" {
    const { guesser, solver } = this;
    this.estimate = 1;
    if (!this.digSafeCells(horizon)) return "over";
    const isPaused = solver.known.unknownCount < horizon;
    if (isPaused) solver.counter.count();
    this.estimate = guesser.outlook.winChance(NO_GUESS, solver.waitingFrom);
    if (isPaused) return "paused";
    const spot = guesser.choose(FAST);
    if (!Number.isNaN(guesser.winChance)) {
      this.estimate = guesser.winChance;
      return "over";
    }
    if (this.dig(spot) === MINE) return "over";
    this.luck += (this.estimate * guesser.risk) / (1 - guesser.risk);
    return "guessed";
  }

  /**
   * Plays on, and takes the luck of each guess out of the result: a death counts as the estimated chance
   * before it, and each survival pays that back in proportion. The mean is the chance to win.
   */
  playOut(horizon: number): number {
    this.luck = 0;
    while (this.step(horizon) === "guessed");
    return this.estimate - this.luck;
  }
}
