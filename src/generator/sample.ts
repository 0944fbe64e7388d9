// Rejection sampling: lay the mines at random until logic clears them. Every attempt is uniform and owes
// nothing to the last, so every board that passes is equally likely, however long the search may run.

import type { Level } from "../core/level.ts";
import { logChoose } from "../solver/count/odds.ts";
import { hasSealedFiftyFifty } from "./fifty-fifty.ts";
import type { Playthrough } from "./playthrough.ts";
import type { Request } from "./request.ts";
import { WORK } from "./work.ts";

/** Boards that fit in this one, and are no denser, are always sampled. */
const ALWAYS_SAMPLED: Level = { cols: 30, rows: 20, mines: 130 };
const ALWAYS_BUDGET = 250_000_000;
/** Other boards are sampled where one is expected within this much work, or in no more time than repair takes. */
const AFFORDABLE_WORK = 5_000_000;
const AFFORDABLE_ATTEMPTS = 20;
/** After this much, repair takes over. */
const BUDGET = 70_000_000;
/** After this many attempts for each layout that there is, none is likely to have been missed. */
const ATTEMPTS_PER_LAYOUT = 30;

// The chance that logic clears a random board is about e^-traps. These constants fit that to measurements
// from 6x6 to 300x300 and 3x500. An error in them can cost time or uniformity, and `uniform` stays true to fact.
/** Sealed guesses, most of them on the rim. */
const RIM = { density: 0.46, power: 4.3 };
/** Barriers across the short side, which soar once the density passes the critical one. */
const BARRIER = { rate: 0.27, density: 0.286, powerPerCell: 0.57 };
/** On a board of this many cells, the mine total resolves half of the traps. */
const SMALL_BOARD = 33;
/** One number at a time clears about as often as all logic does with this many times the mines. */
const SIMPLE_HANDICAP = 1.25;

function expectedAttempts({ cols, rows, mines, logic }: Request): number {
  const cells = cols * rows;
  const density = (mines / cells) * (logic === "simple" ? SIMPLE_HANDICAP : 1);
  const onRim = (cols + rows) * (density / RIM.density) ** RIM.power;
  const barrier = (density / BARRIER.density) ** (BARRIER.powerPerCell * Math.min(cols, rows));
  const traps = onRim + BARRIER.rate * Math.max(cols, rows) * barrier;
  return Math.exp((traps * cells) / (cells + SMALL_BOARD));
}

function isAlwaysSampled({ cols, rows, mines }: Level): boolean {
  const most = ALWAYS_SAMPLED;
  const fits = Math.max(cols, rows) <= most.cols && Math.min(cols, rows) <= most.rows;
  return fits && mines * most.cols * most.rows <= most.mines * cols * rows;
}

/** What a search came to. "exhausted": so many attempts failed that no other method would do better. */
type Sampled = "found" | "exhausted" | "too-costly";

/** Looks for a board where that is affordable, and leaves it in `play`. */
export function sample(play: Playthrough, request: Request): Sampled {
  const { cols, rows, mines, start, opens, zone, logic, random } = request;
  const { layout } = play;
  play.work = 0;
  const attemptWork = cols * rows + WORK.attempt;
  const layouts = Math.exp(logChoose(cols * rows - zone.length, mines));
  const affordable = Math.max(AFFORDABLE_WORK, AFFORDABLE_ATTEMPTS * attemptWork);
  const always = isAlwaysSampled(request);
  if (!always && Math.min(layouts, expectedAttempts(request)) * attemptWork > affordable) return "too-costly";
  const budget = always ? ALWAYS_BUDGET : BUDGET;
  const startSpot = layout.lattice.spotAt(start[0], start[1]);
  for (let attempts = 0; play.work < budget; attempts++) {
    if (attempts > ATTEMPTS_PER_LAYOUT * layouts) return "exhausted";
    play.work += attemptWork;
    layout.scatter(mines, zone, random);
    if (opens && hasSealedFiftyFifty(layout)) continue;
    if (play.clears(mines, startSpot, logic ?? "deep") && (!logic || play.logic === logic)) return "found";
  }
  return "too-costly";
}
