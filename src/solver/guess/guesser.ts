import type { Counter } from "../count/counter.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Solver } from "../solver.ts";
import type { Effort } from "./effort.ts";
import { cellsIfEnclosed } from "./enclosed.ts";
import { Endgame } from "./endgame.ts";
import { Fifties } from "./fifties.ts";
import { Layouts, MAX_REGION } from "./layouts.ts";
import { Lookahead } from "./lookahead.ts";
import { Net } from "./net.ts";
import { Outlook } from "./outlook.ts";
import { Prospect } from "./prospect.ts";
import { Shortlist } from "./shortlist.ts";
import { GLANCE, OUTLOOK } from "./weights.ts";

/** The weight that a cell's score at a glance keeps after looking ahead. The two networks err differently. */
const GLANCE_SHARE = 0.25;

/** Chooses a guess, in a solver that has just counted and found nothing certain. */
export class Guesser {
  /** The latest guess's chance of a mine. */
  risk = 0;
  /** The chance to win, if the latest guess came from a search of all that is left; otherwise NaN. */
  winChance = Number.NaN;

  readonly shortlist: Shortlist;
  readonly outlook: Outlook;
  readonly lookahead: Lookahead;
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
    this.lookahead = new Lookahead(known, counter, this.shortlist, this.outlook);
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

  /** The guess that the networks like best. Each look further ahead is spent on fewer cells. */
  judge({ candidates, margins }: Effort): number {
    const { lookahead, counter } = this;
    let field = this.shortlist
      .draw(counter.exact ? candidates : 1)
      .map(({ spot, score }) => ({ dig: lookahead.note(spot), glance: score, score }));
    for (const [look, margin] of margins.entries()) {
      const least = field[0].score - margin;
      field = field.filter(({ score }) => score >= least);
      if (field.length === 1) break;
      for (const entry of field) {
        const logChance = Math.log(lookahead.winChance(entry.dig, look + 1));
        entry.score = GLANCE_SHARE * entry.glance + (1 - GLANCE_SHARE) * logChance;
      }
      field.sort((a, b) => b.score - a.score);
    }
    this.risk = field[0].dig.risk;
    return field[0].dig.spot;
  }

  private findFifty(): number {
    const { frontier, frontierCount } = this.counter;
    for (let i = 0; i < frontierCount; i++) if (this.fifties.includes(frontier[i])) return frontier[i];
    return 0;
  }

  private searchAll(effort: Effort): number {
    const { known, counter } = this;
    const count = Math.round(Math.exp(counter.logLayouts));
    if (count > Math.max(effort.layouts, effort.roughLayouts) || known.unknownCount > MAX_REGION) return 0;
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
    const isRough = count > effort.layouts;
    const choices = isRough ? this.shortlist.draw(effort.candidates).map(({ spot }) => spot) : undefined;
    const breadth = isRough ? 1 : effort.breadth;
    const isDone = layouts.list(cells, mines, count) && endgame.search(effort.work, breadth, choices);
    return isDone ? endgame.best : 0;
  }
}
