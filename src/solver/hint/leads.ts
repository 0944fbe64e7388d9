// Finds the cells that are easiest to prove safe, each with evidence that is enough but may be too much.

import { FLAG, isOpen } from "../../core/tile.ts";
import { SAFE as PROVED_SAFE } from "../knowledge.ts";
import { Solver } from "../solver.ts";
import { deductions } from "./deduce.ts";
import { cellsOf, groupAround } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { rulesOut } from "./prover.ts";
import { type Clues, cluesOf, type Evidence, effortOf, MINED, SAFE, type Step } from "./step.ts";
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

/** All the numbers, without building a Set: on a large board that would take longer than the reasoning. */
function everyClue(notes: Notes, live = notes.liveClues()): Clues {
  const { tiles } = notes.position;
  return { has: (cell) => isOpen(tiles[cell]), [Symbol.iterator]: () => live.values() };
}

/** The clues of some steps and of all that they rest on, furthest from `cell` first, to be dropped first. */
function leadFrom(notes: Notes, cell: number, clues: number[], premises: readonly number[], total: boolean) {
  const { geometry } = notes;
  const [x, y] = geometry.point(cell);
  const distance = (clue: number) =>
    ((clue % geometry.cols) - x) ** 2 + (Math.floor(clue / geometry.cols) - y) ** 2;
  const all = clues.concat(cluesOf(notes.trace(premises).reasons));
  return { cell, evidence: { clues: new Set(all.sort((a, b) => distance(b) - distance(a))), total } };
}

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
  for (const step of deductions(notes, { clues: everyClue(notes), total: false })) {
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

/** As few of the nearest clues as prove a cell safe, give or take a factor of two. */
function nearbyLead(notes: Notes, live: readonly number[], cell: number): Lead {
  notes.renewBudget();
  const group = groupAround(notes, cell, live);
  const isEnough = (size: number) =>
    size >= group.length ||
    rulesOut(notes, { clues: new Set(group.slice(0, size)), total: false }, cell, MINED);
  let size = NEAREST_CLUES;
  while (!isEnough(size)) size *= 2;
  const clues = group.slice(0, size);
  const premises = clues.flatMap((clue) => [...notes.around(clue, MINED), ...notes.around(clue, SAFE)]);
  return leadFrom(notes, cell, clues, premises, false);
}

/** Those of the safe cells that the numbers prove without the mine total. */
function safeWithoutTotal({ position }: Notes, safe: readonly number[]): number[] {
  const solver = Solver.borrow(position);
  const { known } = solver;
  known.load(position);
  solver.deduceInParts();
  return safe.filter((cell) => known.state[known.lattice.spot(cell)] === PROVED_SAFE);
}

/** The frontier's cells, after one that touches no number: those all have one proof, often the plainest count. */
function worthCounting(notes: Notes, live: readonly number[], safe: readonly number[]): number[] {
  const touched = cellsOf(notes, live);
  const inland = safe.filter((cell) => !touched.has(cell));
  const first = inland.find((cell) => notes.position.tiles[cell] === FLAG) ?? inland.slice(0, 1);
  return [first, safe.filter((cell) => touched.has(cell))].flat().slice(0, MOST_COUNTING_TRIES);
}

/** For cells known to be safe that `plainLeads` has failed on. The mine total is the last resort. */
export function hardLeads(notes: Notes, safe: readonly number[]): Lead[] {
  const live = notes.liveClues();
  const local = safeWithoutTotal(notes, safe);
  const total = local.length === 0;
  const cells = total ? worthCounting(notes, live, safe) : local;
  notes.renewBudget();
  const supposed = supposedLeads(notes, { clues: everyClue(notes, live), total }, cells);
  if (supposed.length > 0) return supposed;
  if (!total) return cells.slice(0, MOST_HARD_LEADS).map((cell) => nearbyLead(notes, live, cell));
  return cells.slice(0, MOST_COUNTING_LEADS).map((cell) => leadFrom(notes, cell, live, notes.trail, true));
}
