import type { Position } from "../../core/position.ts";
import { FLAG } from "../../core/tile.ts";
import { deduceAll, deductions } from "./deduce.ts";
import type { HintStep } from "./hint.ts";
import { narrate } from "./narrate.ts";
import { Notes } from "./notes.ts";
import { type Evidence, MINED, SAFE } from "./step.ts";
import { refute } from "./suppose.ts";

/** Suppositions inside the first. A longer argument is no answer to "what should I have seen?". */
const MOST_NESTING = 1;

/** Notes one of the cells as a mine, and returns it: directly if that can be done, or else by supposing it safe. */
function deriveMine(notes: Notes, evidence: Evidence, cells: readonly number[]): number | undefined {
  for (const step of deductions(notes, evidence)) {
    notes.apply(step);
    const mine = cells.find((cell) => notes.verdicts[cell] === MINED);
    if (mine !== undefined) return mine;
  }
  for (const cell of cells.filter((other) => notes.verdicts[other] !== SAFE)) {
    const refutation = refute(notes, evidence, cell, SAFE, MOST_NESTING);
    if (!refutation) continue;
    notes.apply(refutation);
    return cell;
  }
  return undefined;
}

/**
 * The steps that show one of these covered cells to be a mine, where people could follow them. As in a hint,
 * flagged mines that the numbers prove are taken as seen. The mine total is the last resort.
 */
export function proveMine(position: Position, cells: readonly number[]): HintStep[] | undefined {
  const notes = new Notes(position);
  const clues = new Set(notes.liveClues());
  deduceAll(notes, { clues, total: false });
  const folded = notes.trail.filter(
    (cell) => notes.verdicts[cell] === MINED && position.tiles[cell] === FLAG,
  );
  for (const total of [false, true]) {
    const evidence = { clues, total };
    notes.undoTo(0);
    notes.renewBudget();
    for (const mine of folded) notes.set(mine, MINED);
    const cell = deriveMine(notes, evidence, cells);
    if (cell === undefined) continue;
    const steps = notes.trace([cell]).reasons;
    notes.undoTo(0);
    return narrate(notes, { cell, evidence, folded, steps }, []);
  }
  return undefined;
}
