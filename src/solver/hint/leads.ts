// Finds the cells that are easiest to prove safe, each with evidence that is enough but may be too much.

import { FLAG } from "../../core/tile.ts";
import { deductions } from "./deduce.ts";
import { cellsOf, groupAround } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { rulesOut } from "./prover.ts";
import { type Evidence, effortOf, flatten, MINED, SAFE, type Step } from "./step.ts";
import { refute } from "./suppose.ts";

export interface Lead {
  readonly cell: number;
  readonly evidence: Evidence;
}

interface Attempt {
  readonly cell: number;
  readonly step: Step;
}

/** The most leads to hand on, easiest first. */
const MOST_PLAIN_LEADS = 24;
/** The same where proofs are dearer. */
const MOST_HARD_LEADS = 5;
/** The same where a proof takes the mine total, and so rests on most of the board. */
const MOST_COUNTING_LEADS = 2;
/** Safe cells tried with the mine total. Where there are more, they are mostly alike. */
const MOST_COUNTING_TRIES = 12;
/** How many of the nearest clues a search for hard evidence starts with. It doubles from there. */
const NEAREST_CLUES = 8;

/** The clues of some steps and of all that they rest on, furthest from `cell` first, to be dropped first. */
function leadFrom(notes: Notes, cell: number, clues: number[], premises: readonly number[], total: boolean) {
  const { geometry } = notes;
  const [x, y] = geometry.point(cell);
  const distance = (clue: number) =>
    ((clue % geometry.cols) - x) ** 2 + (Math.floor(clue / geometry.cols) - y) ** 2;
  const all = clues.concat(cluesOf(notes.trace(premises).reasons));
  return { cell, evidence: { clues: new Set(all.sort((a, b) => distance(b) - distance(a))), total } };
}

const cluesOf = (steps: Step[]) => flatten(steps).flatMap((step) => step.clues);

function easiest(notes: Notes, attempts: Attempt[], total: boolean, most: number): Lead[] {
  const { tiles } = notes.position;
  const unflagged = (cells: readonly number[]) => cells.filter((cell) => tiles[cell] !== FLAG).length;
  return attempts
    .map(({ cell, step }) => ({ cell, step, effort: effortOf([step]) + unflagged(step.premises) }))
    .sort((a, b) => unflagged([a.cell]) - unflagged([b.cell]) || a.effort - b.effort)
    .slice(0, most)
    .map(({ cell, step }) => leadFrom(notes, cell, cluesOf([step]), step.premises, total));
}

/** By single numbers if they are enough, or else by pairs. It notes every mine that it finds on the way. */
export function plainLeads(notes: Notes, target: number | undefined): Lead[] {
  const { tiles } = notes.position;
  const attempts = new Map<string, Attempt>();
  let singlesOnly = true;
  for (const step of deductions(notes, { clues: new Set(notes.liveClues()), total: false })) {
    if (step.rule === "overlap" && singlesOnly && attempts.size > 0) break;
    singlesOnly &&= step.rule === "number";
    const cell = target ?? step.safe.find((safe) => tiles[safe] === FLAG) ?? step.safe[0];
    if (!step.safe.includes(cell)) notes.apply(step);
    else if (!attempts.has(step.clues.join())) {
      attempts.set(step.clues.join(), { cell, step });
      for (const mine of step.mines) notes.set(mine, MINED, step);
    }
  }
  // A step's other safe cells come last: they matter only where its first turns out to have an odd proof.
  const firsts = [...attempts.values()];
  const others = (target === undefined && firsts.length < MOST_PLAIN_LEADS ? firsts : []).flatMap(
    ({ cell, step }) => step.safe.filter((other) => other !== cell).map((other) => ({ cell: other, step })),
  );
  return [firsts, others].flatMap((some) => easiest(notes, some, false, MOST_PLAIN_LEADS));
}

function supposedLeads(notes: Notes, evidence: Evidence, cells: readonly number[]): Lead[] {
  const attempts: Attempt[] = [];
  for (const cell of cells) {
    const step = notes.budget > 0 && refute(notes, evidence, cell, MINED);
    if (step) attempts.push({ cell, step });
  }
  return easiest(notes, attempts, evidence.total, evidence.total ? MOST_COUNTING_LEADS : MOST_HARD_LEADS);
}

/** For each cell, as few of the nearest clues as prove it, give or take a factor of two. */
function nearbyLeads(notes: Notes, live: readonly number[], cells: readonly number[]): Lead[] {
  const leads: Lead[] = [];
  for (const cell of cells) {
    if (leads.length === MOST_HARD_LEADS || notes.budget < 0) break;
    const group = groupAround(notes, cell, live);
    for (let size = NEAREST_CLUES, taken = 0; taken < group.length; taken = size, size *= 2) {
      const clues = group.slice(0, size);
      if (!rulesOut(notes, { clues: new Set(clues), total: false }, cell, MINED)) continue;
      const premises = clues.flatMap((clue) => [...notes.around(clue, MINED), ...notes.around(clue, SAFE)]);
      leads.push(leadFrom(notes, cell, clues, premises, false));
      break;
    }
  }
  return leads;
}

/** For cells known to be safe that `plainLeads` has failed on. The mine total is the last resort. */
export function hardLeads(notes: Notes, safe: readonly number[]): Lead[] {
  const live = notes.liveClues();
  const clues = new Set(live);
  const touched = cellsOf(notes, live);
  const isInland = (cell: number) => !touched.has(cell);
  const frontier = safe.filter((cell) => !isInland(cell));
  // Cells that touch no number all have the same proof, and it is often the plainest count.
  const inland = safe.filter(isInland);
  const isFlagged = (cell: number) => notes.position.tiles[cell] === FLAG;
  const counted = inland.length > 0 ? [inland.find(isFlagged) ?? inland[0], ...frontier] : frontier;
  const searches = [
    () => supposedLeads(notes, { clues, total: false }, frontier),
    () => nearbyLeads(notes, live, frontier),
    () => supposedLeads(notes, { clues, total: true }, counted.slice(0, MOST_COUNTING_TRIES)),
  ];
  for (const search of searches) {
    notes.renewBudget();
    const leads = search();
    if (leads.length > 0) return leads;
  }
  return counted.slice(0, MOST_COUNTING_LEADS).map((cell) => leadFrom(notes, cell, live, notes.trail, true));
}
