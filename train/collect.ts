import type { Position } from "../src/core/position.ts";
import type { Random } from "../src/core/random.ts";
import { MINE } from "../src/core/tile.ts";
import { FAST } from "../src/solver/guess/effort.ts";
import type { Table } from "./table.ts";

/** A guess that had to be judged, and how a few of its options turned out on the real board. */
export interface Decision {
  readonly position: Position;
  readonly spots: number[];
  /** What each showed, or `MINE`. */
  readonly shown: number[];
  /** For each that was safe, an unbiased estimate of the chance to win from there. */
  readonly outcomes: number[];
}

/** The options tried: the best at a glance, and others drawn with a bias to the top. */
const TOP_OPTIONS = 2;
const DRAWN_OPTIONS = 3;
const MAX_RANK = 64;
const RANK_DECAY = 0.82;
/** The first few guesses repeat from game to game, so only this share of them is kept. */
const EARLY_SHARE = 0.4;
const EARLY_CELLS = 4;
/**
 * An option is played on until this many more cells are known. Luck in the rest of the board says nothing
 * about it, and leaving that out cuts the noise to a third. Games nearly as short are played to the end.
 */
const HORIZON = 40;
const LEAST_LEFT = 30;

function drawOptions({ guesser: { shortlist } }: Table, random: Random): number[] {
  const rest = shortlist.draw(MAX_RANK).map(({ spot }) => spot);
  const spots = rest.splice(0, TOP_OPTIONS);
  while (rest.length > 0 && spots.length < TOP_OPTIONS + DRAWN_OPTIONS) {
    let rank = 0;
    while (random.chance(RANK_DECAY)) rank++;
    spots.push(...rest.splice(rank % rest.length, 1));
  }
  return spots;
}

function tryAll(table: Table, spots: number[]): Decision {
  const { solver } = table;
  const mark = solver.known.trailLength;
  const left = solver.known.unknownCount - HORIZON;
  const horizon = left > LEAST_LEFT ? left : 0;
  const decision: Decision = { position: table.position, spots, shown: [], outcomes: [] };
  for (const spot of spots) {
    const shown = table.dig(spot);
    decision.shown.push(shown);
    decision.outcomes.push(shown === MINE ? 0 : table.playOut(horizon));
    solver.known.undoTo(mark);
    solver.waitingFrom = mark;
  }
  return decision;
}

/** Plays the game on a table, trying several options wherever a guess has to be judged. */
export function* decisionsIn(table: Table, random: Random): Generator<Decision> {
  const { guesser, solver } = table;
  const { known } = solver;
  while (table.digSafeCells()) {
    const sure = guesser.findSure(FAST);
    if (!Number.isNaN(guesser.winChance)) return;
    const spots = sure === 0 ? drawOptions(table, random) : [sure];
    const isEarly = known.lattice.cols * known.lattice.rows - known.unknownCount <= EARLY_CELLS;
    if (spots.length > 1 && (!isEarly || random.chance(EARLY_SHARE))) yield tryAll(table, spots);
    if (table.dig(spots[0]) === MINE) return;
  }
}
