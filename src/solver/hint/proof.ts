import { FLAG } from "../../core/tile.ts";
import { deduceAll } from "./deduce.ts";
import { cellsOf } from "./groups.ts";
import type { Lead } from "./leads.ts";
import type { Notes } from "./notes.ts";
import { minimise, rulesOut } from "./prover.ts";
import { cluesOf, type Evidence, type Exhaustion, MINED, SAFE, type Step } from "./step.ts";
import { settleOne } from "./suppose.ts";

export interface Proof extends Lead {
  /** Flagged cells that are proved to be mines. The steps take them as given. */
  readonly folded: readonly number[];
  readonly steps: readonly Step[];
}

/** Suppositions inside the first. People lose the thread well before this. */
const MOST_NESTING = 3;

function provedFlags(notes: Notes, evidence: Evidence): number[] {
  const flags = [...cellsOf(notes, evidence.clues)].filter((cell) => notes.position.tiles[cell] === FLAG);
  if (flags.length === 0) return flags;
  deduceAll(notes, evidence);
  const live = { ...evidence, clues: new Set([...evidence.clues].filter((clue) => notes.room[clue] > 0)) };
  const proved = flags.filter((cell) =>
    notes.verdicts[cell]
      ? notes.verdicts[cell] === MINED
      : notes.budget > 0 && rulesOut(notes, live, cell, SAFE),
  );
  notes.undoTo(0);
  return proved;
}

function rightFlags({ position: { tiles } }: Notes, chances: Float64Array): number[] {
  const flags: number[] = [];
  for (let cell = tiles.indexOf(FLAG); cell >= 0; cell = tiles.indexOf(FLAG, cell + 1)) {
    if (chances[cell] === 1) flags.push(cell);
  }
  return flags;
}

function byExhaustion(notes: Notes, { clues, total }: Evidence, cell: number): Step {
  const premises = [...notes.trail];
  const live = [...clues].filter((clue) => notes.room[clue] > 0);
  const clash: Exhaustion = {
    rule: "exhaustion",
    total,
    broken: true,
    clues: live,
    premises,
    safe: [],
    mines: [],
  };
  return { rule: "suppose", cell, verdict: MINED, steps: [], clash, premises, safe: [cell], mines: [] };
}

/** The steps from the notes to `cell` being safe: direct ones if they can, or else a supposition. Blanks the notes. */
function stepsTo(notes: Notes, evidence: Evidence, cell: number): Step[] {
  notes.renewBudget();
  if (settleOne(notes, evidence, [cell], SAFE, MOST_NESTING) === undefined) {
    notes.apply(byExhaustion(notes, evidence, cell));
  }
  const { reasons } = notes.trace([cell]);
  notes.undoTo(0);
  return reasons;
}

/** Where the evidence is too tangled to cut down as it stands, an argument from it often reads far less. */
function leastEvidence(notes: Notes, { cell, evidence }: Lead): Evidence {
  const least = minimise(notes, evidence, cell);
  if (notes.budget >= 0) return least;
  return minimise(notes, { ...least, clues: new Set(cluesOf(stepsTo(notes, least, cell))) }, cell);
}

/**
 * Cuts a lead down to irreducible evidence, and reasons from that alone. The notes start and end blank.
 * `chances` are the solver's. A count takes in every flag that they bear out, so that it agrees with the
 * player's mine counter: the fewest numbers may account for a mine without saying just where it is.
 */
export function prove(notes: Notes, lead: Lead, chances: Float64Array): Proof {
  const { cell } = lead;
  const evidence = leastEvidence(notes, lead);
  notes.renewBudget();
  const folded = evidence.total ? rightFlags(notes, chances) : provedFlags(notes, evidence);
  for (const mine of folded) notes.set(mine, MINED);
  return { cell, evidence, folded, steps: stepsTo(notes, evidence, cell) };
}
