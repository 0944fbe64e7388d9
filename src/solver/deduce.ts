// The two quick rules. They settle most cells of most games, and leave little for the counter.
// The `deduce` functions return false where the numbers contradict each other. What they settle is on the trail.

import type { Knowledge } from "./knowledge.ts";
import { inWindow, lowestBit, sharedWith, sizeOf, WINDOW_CELLS, WINDOW_CENTRE } from "./masks.ts";

function settleAround(known: Knowledge, spot: number, mask: number, mined: boolean): void {
  const { steps } = known.lattice;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    if (mined) known.settleMine(spot + steps[lowestBit(rest)]);
    else known.settleSafe(spot + steps[lowestBit(rest)]);
  }
}

/** Settles all that follows from one number at a time. */
export function deduceAlone(known: Knowledge): boolean {
  const { untriedAlone, unknownAround, need } = known;
  while (untriedAlone.size > 0) {
    const clue = untriedAlone.take();
    const mask = unknownAround[clue];
    const mines = need[clue];
    const room = sizeOf(mask);
    if (mines > 0 && mines < room) known.untriedInPairs.add(clue);
    else if (mines < 0 || mines > room) return false;
    else settleAround(known, clue, mask, mines > 0);
  }
  return true;
}

/** The window of the other numbers that share an unknown neighbour with a spot. */
export function partnersOf(known: Knowledge, spot: number): number {
  const { steps } = known.lattice;
  let partners = 0;
  for (let rest = known.unknownAround[spot]; rest !== 0; rest &= rest - 1) {
    const direction = lowestBit(rest);
    partners |= inWindow(direction, known.cluesAround[spot + steps[direction]]);
  }
  return partners & ~(1 << WINDOW_CENTRE);
}

/**
 * Tries a number with each that shares a cell with it. If one needs as many more mines as it has cells of
 * its own, those are mines and the other's own cells are safe. Two numbers can prove nothing else.
 */
function tryPartners(known: Knowledge, clue: number): boolean {
  const { unknownAround, need } = known;
  const { windowSteps } = known.lattice;
  const mask = unknownAround[clue];
  for (let partners = partnersOf(known, clue); partners !== 0; partners &= partners - 1) {
    const place = lowestBit(partners);
    const partner = clue + windowSteps[place];
    const own = mask & ~sharedWith(place, unknownAround[partner]);
    const theirs = unknownAround[partner] & ~sharedWith(WINDOW_CELLS - 1 - place, mask);
    const surplus = need[clue] - need[partner];
    const ownAreMines = surplus === sizeOf(own);
    if ((ownAreMines || -surplus === sizeOf(theirs)) && (own | theirs) !== 0) {
      settleAround(known, clue, own, ownAreMines);
      settleAround(known, partner, theirs, !ownAreMines);
      return true;
    }
  }
  return false;
}

/** After `deduceAlone`, makes one deduction from two numbers. Returns whether it found one. */
export function stepInPairs(known: Knowledge): boolean {
  const { untriedInPairs } = known;
  while (untriedInPairs.size > 0) {
    const clue = untriedInPairs.take();
    if (!known.isClue(clue)) continue;
    if (tryPartners(known, clue)) {
      untriedInPairs.add(clue);
      return true;
    }
    known.untriedInParts.add(clue);
  }
  return false;
}

/** Settles all that follows from one or two numbers at a time. */
export function deduceInPairs(known: Knowledge): boolean {
  do {
    if (!deduceAlone(known)) return false;
  } while (stepInPairs(known));
  return true;
}
