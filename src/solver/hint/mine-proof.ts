import type { Position } from "../../core/position.ts";
import { FLAG } from "../../core/tile.ts";
import { deduceAll } from "./deduce.ts";
import type { HintStep } from "./hint.ts";
import { narrate } from "./narrate.ts";
import { Notes } from "./notes.ts";
import { MINED } from "./step.ts";
import { settleOne } from "./suppose.ts";

/** Suppositions inside the first. A longer argument is no answer to "what should I have seen?". */
const MOST_NESTING = 1;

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
    const cell = settleOne(notes, evidence, cells, MINED, MOST_NESTING);
    if (cell === undefined) continue;
    const steps = notes.trace([cell]).reasons;
    notes.undoTo(0);
    return narrate(notes, { cell, evidence, folded, steps }, []);
  }
  return undefined;
}
