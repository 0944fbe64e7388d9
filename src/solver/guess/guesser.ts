import type { Counter } from "../count/counter.ts";
import { deduceAlone } from "../deduce.ts";
import type { Knowledge } from "../knowledge.ts";
import { sizeOf } from "../masks.ts";
import type { Solver } from "../solver.ts";
import type { Effort } from "./effort.ts";
import { cellsIfEnclosed } from "./enclosed.ts";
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
    return this.findSure(effort) || this.judge(effort);
  }

  /** A guess that is proved or searched to be the best, or 0. */
  findSure(effort: Effort): number {
    this.winChance = Number.NaN;
    if (!this.counter.exact) return 0;
    // Taking the parts that stand alone first is far quicker, but leaves the chance to win unknown.
    const spot = effort.wantsWinChance
      ? this.searchAll(effort) || this.findFifty() || this.searchEnclosed(effort)
      : this.findFifty() || this.searchEnclosed(effort) || this.searchAll(effort);
    this.risk = this.counter.riskAt(spot);
    return spot;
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

  /** The guess that the networks like best. */
  judge({ candidates, margin }: Effort): number {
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

  private findFifty(): number {
    const { frontier, frontierCount } = this.counter;
    for (let i = 0; i < frontierCount; i++) if (this.fifties.includes(frontier[i])) return frontier[i];
    return 0;
  }

  private searchAll(effort: Effort): number {
    const { known, counter } = this;
    const count = Math.round(Math.exp(counter.logLayouts));
    if (count > effort.layouts || known.unknownCount > MAX_REGION) return 0;
    const cells = counter.frontier.slice(0, counter.frontierCount);
    for (let spot = 0; cells.length < known.unknownCount; spot++)
      if (known.isInterior(spot)) cells.push(spot);
    const best = this.search(cells, known.minesLeft, count, effort);
    if (best !== 0) this.winChance = this.endgame.wins / count;
    return best;
  }

  private searchEnclosed(effort: Effort): number {
    const { known, counter } = this;
    for (const part of counter.parts) {
      const size = part.endCell - part.firstCell;
      if (part.layouts > effort.layouts || size > MAX_REGION || size === known.unknownCount) continue;
      const cells = cellsIfEnclosed(known, counter, part);
      const best = cells ? this.search(cells, part.least, part.layouts, effort) : 0;
      if (best !== 0) return best;
    }
    return 0;
  }

  private search(cells: readonly number[], mines: number, count: number, effort: Effort): number {
    const { layouts, endgame } = this;
    return layouts.list(cells, mines, count) && endgame.search(effort.work, effort.breadth)
      ? endgame.best
      : 0;
  }
}
