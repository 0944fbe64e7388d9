import { deduceAll, deductions } from "./deduce.ts";
import { cellsOf } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { type Evidence, effortOf, MINED, type Refutation, SAFE, type Verdict } from "./step.ts";

/** Ranks an inner supposition that leaves the matter open behind any that settles it. */
const UNSETTLED_EFFORT = 100;

/**
 * Supposes that `cell` has this verdict, and looks for the clash that follows. Where plain deductions run
 * dry it splits into cases, with up to `nesting` suppositions inside one another. The notes end as they began.
 */
export function refute(
  notes: Notes,
  evidence: Evidence,
  cell: number,
  verdict: Verdict,
  nesting = 0,
): Refutation | undefined {
  const start = notes.trail.length;
  notes.set(cell, verdict);
  let clash = deduceAll(notes, evidence, start);
  while (!clash) {
    const split = bestSplit(notes, evidence, nesting);
    if (!split) break;
    const mark = notes.trail.length;
    notes.apply(split);
    clash = deduceAll(notes, evidence, mark);
  }
  const traced = clash && notes.trace(clash.premises, start);
  notes.undoTo(start);
  if (!clash || !traced) return undefined;
  const found = verdict === MINED ? { safe: [cell], mines: [] } : { safe: [], mines: [cell] };
  return {
    rule: "suppose",
    cell,
    verdict,
    steps: traced.reasons,
    clash,
    premises: traced.premises,
    ...found,
  };
}

/**
 * Notes that one of the cells has this verdict, and returns that cell: by direct steps if they can show it, or
 * else by refuting the opposite.
 */
export function settleOne(
  notes: Notes,
  evidence: Evidence,
  cells: readonly number[],
  verdict: Verdict,
  nesting: number,
): number | undefined {
  for (const step of deductions(notes, evidence)) {
    notes.apply(step);
    const settled = cells.find((cell) => notes.verdicts[cell] === verdict);
    if (settled !== undefined) return settled;
  }
  const opposite = verdict === SAFE ? MINED : SAFE;
  for (const cell of cells.filter((other) => notes.verdicts[other] !== opposite)) {
    const refutation = refute(notes, evidence, cell, opposite, nesting);
    if (!refutation) continue;
    notes.apply(refutation);
    return cell;
  }
  return undefined;
}

/** The effort of a split: its first case, then the second as far as the clash. */
function effortOfSplit(notes: Notes, evidence: Evidence, split: Refutation): number {
  const mark = notes.trail.length;
  notes.apply(split);
  const clash = deduceAll(notes, evidence, mark);
  const effort = clash
    ? effortOf([...notes.trace(clash.premises, mark).reasons, clash])
    : UNSETTLED_EFFORT + effortOf([split]) - (notes.trail.length - mark);
  notes.undoTo(mark);
  return effort;
}

/** The easiest supposition to refute next, nested as little as can be. */
function bestSplit(notes: Notes, evidence: Evidence, nesting: number): Refutation | undefined {
  let best: Refutation | undefined;
  let least = Infinity;
  for (let inner = 0; inner < nesting && !best; inner++) {
    for (const cell of cellsOf(notes, evidence.clues)) {
      for (const verdict of [MINED, SAFE] as const) {
        if (notes.budget < 0) return best;
        const split = refute(notes, evidence, cell, verdict, inner);
        const effort = split ? effortOfSplit(notes, evidence, split) : Infinity;
        if (effort < least) [best, least] = [split, effort];
      }
      // Nested refutations are dear to find and all hard to read, so the first will do.
      if (best && inner > 0) return best;
    }
  }
  return best;
}
