import type { Counter } from "./count/counter.ts";
import { type Knowledge, UNKNOWN } from "./knowledge.ts";
import { DIRECTIONS, lowestBit } from "./masks.ts";

const MAX_ROUNDS = 30;
/** Visits to numbers in all rounds, which bounds the time on huge boards. */
const MAX_VISITS = 1_500_000;
const MIN_ROUNDS = 3;
/** An estimate proves nothing, so it stays this far from certainty. */
const MARGIN = 1e-4;

function uncertain(risk: number): number {
  return Math.min(Math.max(risk, MARGIN), 1 - MARGIN);
}

const oddsOf = (risk: number): number => risk / (1 - risk);
const riskOf = (odds: number): number => odds / (1 + odds);

/** The chance that independent cells, all but `skipped`, hold each number of mines. */
function distribute(chances: Float64Array, risks: Float64Array, count: number, skipped: number): void {
  chances.fill(0);
  chances[0] = 1;
  for (let i = 0; i < count; i++) {
    if (i === skipped) continue;
    for (let mines = i + 1; mines > 0; mines--) {
      chances[mines] = chances[mines] * (1 - risks[i]) + chances[mines - 1] * risks[i];
    }
    chances[0] *= 1 - risks[i];
  }
}

/**
 * Estimates the cells of the parts that a count left out, and adds them to the counter's frontier.
 *
 * This is belief propagation: each number tells each of its cells how much likelier a mine there makes it,
 * given what the other numbers have told its other cells. The mines that the count gave these cells and the
 * interior together are then shared out anew.
 */
export function estimateUncounted(known: Knowledge, counter: Counter): void {
  const { steps, length } = known.lattice;
  const counted = new Uint8Array(length);
  for (let i = 0; i < counter.frontierCount; i++) counted[counter.frontier[i]] = 1;
  const cells: number[] = [];
  const clues: number[] = [];
  for (let spot = 0; spot < length; spot++) {
    if (known.state[spot] === UNKNOWN && known.cluesAround[spot] !== 0 && !counted[spot]) cells.push(spot);
    if (known.isClue(spot) && !counted[spot + steps[lowestBit(known.unknownAround[spot])]]) clues.push(spot);
  }
  for (const cell of cells) counter.frontier[counter.frontierCount++] = cell;
  if (counter.interiorRisk === 0 || counter.interiorRisk === 1) {
    for (const cell of cells) counter.risk[cell] = counter.interiorRisk;
    return;
  }

  const mines = counter.interiorRisk * counter.interiorCount;
  const interior = counter.interiorCount - cells.length;
  const told = new Float32Array(clues.length * DIRECTIONS).fill(1);
  const belief = new Float64Array(length).fill(1);
  const around = new Int32Array(DIRECTIONS);
  const risks = new Float64Array(DIRECTIONS);
  const chances = new Float64Array(DIRECTIONS + 1);
  const rounds = Math.min(MAX_ROUNDS, MIN_ROUNDS + MAX_VISITS / (clues.length + 1));
  let prior = oddsOf(uncertain(counter.interiorRisk));
  for (let round = 0; round < rounds; round++) {
    clues.forEach((clue, index) => {
      const first = index * DIRECTIONS;
      let count = 0;
      for (let mask = known.unknownAround[clue]; mask !== 0; mask &= mask - 1, count++) {
        around[count] = clue + steps[lowestBit(mask)];
        risks[count] = uncertain(riskOf((prior * belief[around[count]]) / told[first + count]));
      }
      for (let i = 0; i < count; i++) {
        distribute(chances, risks, count, i);
        const need = known.need[clue];
        // Meeting the old message half way keeps loops of numbers from oscillating.
        const message = Math.fround(Math.sqrt((told[first + i] * chances[need - 1]) / chances[need]));
        belief[around[i]] *= message / told[first + i];
        told[first + i] = message;
      }
    });
    let expected = interior * riskOf(prior);
    for (const cell of cells) {
      counter.risk[cell] = uncertain(riskOf(prior * belief[cell]));
      expected += counter.risk[cell];
    }
    prior = oddsOf(uncertain(riskOf((prior * mines) / expected)));
  }
  if (cells.length > 0) counter.interiorRisk = riskOf(prior);
}
