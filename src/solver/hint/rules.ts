// The three rules that a person applies at a glance. Each reads the notes and changes nothing.

import { cellsOf, groupsOf, partners } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { type CountStep, MINED, type NumberStep, type OverlapStep, SAFE, UNKNOWN } from "./step.ts";

export function readNumber(notes: Notes, clue: number): NumberStep | undefined {
  const need = notes.need[clue];
  const room = notes.room[clue];
  const broken = need < 0 || need > room;
  if (!broken && (room === 0 || (need > 0 && need < room))) return undefined;
  const full = need <= 0;
  const cells = broken ? [] : notes.around(clue);
  const premises = notes.around(clue, full ? MINED : SAFE);
  return { rule: "number", full, broken, clues: [clue], premises, ...settled(cells, full) };
}

function settled(cells: number[], asSafe: boolean): { safe: number[]; mines: number[] } {
  return asSafe ? { safe: cells, mines: [] } : { safe: [], mines: cells };
}

/** Those of `cells` that `clue` does not touch. */
export function beyond(notes: Notes, cells: readonly number[], clue: number): number[] {
  const steps = notes.geometry.steps(clue);
  return cells.filter((cell) => !steps.includes(cell - clue));
}

/** Everything that two numbers prove together, and neither alone, follows from this rule. */
export function readOverlap(notes: Notes, needy: number, limit: number): OverlapStep | undefined {
  const extra = notes.need[needy] - notes.need[limit];
  if (extra < 0) return undefined;
  const mines = beyond(notes, notes.around(needy), limit);
  if (extra < mines.length) return undefined;
  const safe = beyond(notes, notes.around(limit), needy);
  const broken = extra > mines.length;
  if (!broken && mines.length + safe.length === 0) return undefined;
  const premises = [
    ...beyond(notes, notes.around(needy, SAFE), limit),
    ...beyond(notes, notes.around(limit, MINED), needy),
  ];
  return { rule: "overlap", broken, clues: [needy, limit], premises, safe, mines };
}

const sum = (clues: readonly number[], weight: (clue: number) => number) =>
  clues.reduce((total, clue) => total + weight(clue), 0);

/** The heaviest choice of clues that share no unknown cell. Out of budget, it is merely a good one. */
function packing(notes: Notes, clues: readonly number[], weight: (clue: number) => number): number[] {
  return groupsOf(notes, clues).flatMap((group) => {
    if (group.length === 1) return group;
    if (notes.budget < 0) return [group[0]];
    // Deciding on a clue in the middle tends to cut the group in two.
    const [middle] = group.splice(group.length >> 1, 1);
    const rivals = partners(notes, middle, new Set(group));
    const others = group.filter((clue) => !rivals.includes(clue));
    const taken = [middle, ...packing(notes, others, weight)];
    const left = packing(notes, group, weight);
    return sum(taken, weight) >= sum(left, weight) ? taken : left;
  });
}

/** With `full`, counts the mines that clues account for; without, the safe cells. */
export function readCount(notes: Notes, all: Iterable<number>, full: boolean): CountStep | undefined {
  const { need, room, verdicts } = notes;
  const weight = (clue: number) => (full ? need[clue] : room[clue] - need[clue]);
  const live = [...all].filter((clue) => room[clue] > 0);
  const left = full ? notes.minesLeft : notes.unknownCount - notes.minesLeft;
  if (sum(live, weight) < left) return undefined;
  const clues = packing(notes, live, weight).sort((a, b) => a - b);
  const spare = left - sum(clues, weight);
  if (spare > 0) return undefined;
  const broken = spare < 0;
  const inside = cellsOf(notes, clues);
  if (!broken && inside.size === notes.unknownCount) return undefined;
  const outside: number[] = [];
  for (let cell = 0; !broken && cell < verdicts.length; cell++) {
    if (verdicts[cell] === UNKNOWN && !inside.has(cell)) outside.push(cell);
  }
  // A finding of the kind that is not being counted matters only where its cell would join two of the clues.
  const chosen = new Set(clues);
  const joins = (cell: number) => notes.geometry.neighbours(cell).filter((c) => chosen.has(c)).length > 1;
  const premises = notes.trail.filter((cell) => verdicts[cell] === (full ? MINED : SAFE) || joins(cell));
  notes.budget -= notes.trail.length + outside.length;
  return { rule: "count", full, broken, clues, premises, ...settled(outside, full) };
}
