import type { Counter } from "../count/counter.ts";
import type { Part } from "../count/part.ts";
import { deduceAlone } from "../deduce.ts";
import type { Knowledge } from "../knowledge.ts";
import { lowestBit, sizeOf } from "../masks.ts";
import type { Solver } from "../solver.ts";
import type { Effort } from "./effort.ts";
import { Endgame } from "./endgame.ts";
import { Fifties, ROUNDING } from "./fifties.ts";
import { Layouts, MAX_REGION } from "./layouts.ts";
import { Net } from "./net.ts";
import { Outlook } from "./outlook.ts";
import { Prospect } from "./prospect.ts";
import { Shortlist } from "./shortlist.ts";
import { GLANCE, OUTLOOK } from "./weights.ts";

/** Numbers that together are rarer than this share of a cell's safety are not worth a count each. */
const NEGLIGIBLE = 0.004;

/** Chooses a guess, in a solver that has just counted and found nothing certain. */
export class Guesser {
  /** The latest guess's chance of a mine. */
  risk = 0;
  /** The chance to win, if the latest guess came from a search of all that is left; otherwise NaN. */
  winChance = Number.NaN;
  /** Whether the latest guess is a risk that must be run sooner or later, whatever else is dug. */
  unavoidable = false;

  readonly shortlist: Shortlist;
  readonly outlook: Outlook;
  private readonly known: Knowledge;
  private readonly counter: Counter;
  private readonly fifties: Fifties;
  private readonly layouts: Layouts;
  private readonly endgame: Endgame;

  constructor({ known, counter }: Solver, glance = new Net(GLANCE), outlook = new Net(OUTLOOK)) {
    const prospect = new Prospect(known, counter);
    this.known = known;
    this.counter = counter;
    this.fifties = new Fifties(known, counter);
    this.shortlist = new Shortlist(known, counter, prospect, this.fifties, glance);
    this.outlook = new Outlook(known, counter, prospect, this.fifties, outlook);
    this.layouts = new Layouts(known);
    this.endgame = new Endgame(this.layouts);
  }

  /** Returns a spot. Looking ahead overwrites the counter's risks. */
  choose(effort: Effort): number {
    const spot = this.findSure(effort);
    if (spot === 0) return this.judge(effort);
    this.risk = this.counter.riskAt(spot);
    return spot;
  }

  /** A guess that is proved or searched to be the best, or 0. */
  findSure(effort: Effort): number {
    this.winChance = Number.NaN;
    this.unavoidable = false;
    if (!this.counter.exact) return 0;
    if (effort.wantsWinChance && this.searchAll(effort)) return this.endgame.best;
    const spot = this.fifties.findUnavoidable() || this.searchEnclosed(effort);
    this.unavoidable = spot !== 0;
    return spot || (!effort.wantsWinChance && this.searchAll(effort) ? this.endgame.best : 0);
  }

  /** Counts the board after each number that a cell may show, and calls `visit` with its chance. */
  forEachNumber(
    spot: number,
    safety: number,
    logLayouts: number,
    visit: (chance: number, number: number) => void,
  ): number {
    const { known, counter } = this;
    const mark = known.trailLength;
    const fewest = -known.need[spot];
    const most = fewest + sizeOf(known.unknownAround[spot]);
    let rest = safety;
    for (let number = fewest; number <= most && rest > NEGLIGIBLE * safety; number++) {
      known.reveal(spot, number);
      if (deduceAlone(known) && counter.recount()) {
        const chance = Math.exp(counter.logLayouts - logLayouts);
        rest -= chance;
        visit(chance, number);
      }
      known.undoTo(mark);
    }
    return safety - rest;
  }

  private judge({ candidates, margin }: Effort): number {
    const { shortlist, outlook, counter } = this;
    const { spots, scores } = shortlist;
    shortlist.draw(counter.exact ? candidates : 1);
    let count = shortlist.length;
    while (scores[count - 1] < scores[0] - margin) count--;
    this.risk = counter.riskAt(spots[0]);
    if (count === 1) return spots[0];
    const mark = this.known.trailLength;
    const { logLayouts } = counter;
    const guesses = spots.slice(0, count).map((spot) => ({
      spot,
      risk: counter.riskAt(spot),
      inputs: outlook.describeGuess(spot),
    }));
    let best = spots[0];
    let bestChance = 0;
    for (const { spot, risk, inputs } of guesses) {
      const safety = 1 - risk;
      let wins = 0;
      let numbers = 0;
      const seen = this.forEachNumber(spot, safety, logLayouts, (chance) => {
        wins += chance * outlook.winChance(inputs, mark);
        numbers++;
      });
      const dead = numbers === 1 && seen > safety - ROUNDING;
      if (!dead && (wins * safety) / seen > bestChance) {
        bestChance = (wins * safety) / seen;
        best = spot;
        this.risk = risk;
      }
    }
    return best;
  }

  private searchAll(effort: Effort): boolean {
    const { known, counter } = this;
    const count = Math.round(Math.exp(counter.logLayouts));
    if (count > effort.layouts || known.unknownCount > MAX_REGION) return false;
    const cells = counter.frontier.slice(0, counter.frontierCount);
    for (let spot = 0; cells.length < known.unknownCount; spot++)
      if (known.isInterior(spot)) cells.push(spot);
    if (!this.search(cells, known.minesLeft, count, effort)) return false;
    this.winChance = this.endgame.wins / count;
    return true;
  }

  /** Nothing outside can shed light on an enclosed part with a fixed number of mines, so it is a game of its own. */
  private searchEnclosed(effort: Effort): number {
    for (const part of this.counter.parts) {
      const size = part.endCell - part.firstCell;
      if (part.least < part.most || part.layouts > effort.layouts || size > MAX_REGION) continue;
      if (size === this.known.unknownCount) return 0;
      const cells = this.cellsIfEnclosed(part);
      if (cells && this.search(cells, part.least, part.layouts, effort)) return this.endgame.best;
    }
    return 0;
  }

  private cellsIfEnclosed({ firstCell, endCell }: Part): number[] | undefined {
    const { unknownAround, lattice } = this.known;
    const cells = this.counter.cells.slice(firstCell, endCell);
    for (const cell of cells) {
      for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
        if (!cells.includes(cell + lattice.steps[lowestBit(mask)])) return undefined;
      }
    }
    return cells;
  }

  private search(cells: readonly number[], mines: number, count: number, effort: Effort): boolean {
    return this.layouts.list(cells, mines, count) && this.endgame.search(effort.work, effort.breadth);
  }
}
