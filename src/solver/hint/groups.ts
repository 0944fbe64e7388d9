import type { Notes } from "./notes.ts";
import { type Clues, UNKNOWN } from "./step.ts";

/** The clues among `clues` that share an unknown cell with `clue`. */
export function partners(notes: Notes, clue: number, clues: Clues): number[] {
  const { geometry, verdicts } = notes;
  const found: number[] = [];
  for (const out of geometry.steps(clue)) {
    const cell = clue + out;
    if (verdicts[cell] !== UNKNOWN) continue;
    for (const back of geometry.steps(cell)) {
      const other = cell + back;
      if (other !== clue && clues.has(other) && !found.includes(other)) found.push(other);
    }
  }
  return found;
}

/** Adds to `group` the waiting clues that unknown cells link to it, nearest first, and ends their wait. */
function grow(notes: Notes, group: number[]): number[] {
  const { geometry, verdicts, waiting } = notes;
  for (const clue of group) waiting[clue] = 0;
  for (let next = 0; next < group.length; next++) {
    const outs = geometry.steps(group[next]);
    for (let i = 0; i < outs.length; i++) {
      const cell = group[next] + outs[i];
      if (verdicts[cell] !== UNKNOWN) continue;
      const backs = geometry.steps(cell);
      for (let j = 0; j < backs.length; j++) {
        if (!waiting[cell + backs[j]]) continue;
        waiting[cell + backs[j]] = 0;
        group.push(cell + backs[j]);
      }
    }
  }
  notes.budget -= group.length;
  return group;
}

/** Those of `clues` that unknown cells link to `cell`, nearest first. */
export function groupAround(notes: Notes, cell: number, clues: readonly number[]): number[] {
  const { waiting } = notes;
  for (const clue of clues) waiting[clue] = 1;
  const beside = notes.geometry.neighbours(cell).filter((other) => waiting[other]);
  const group = grow(notes, beside);
  for (const clue of clues) waiting[clue] = 0;
  return group;
}

/** Parts clues into groups that have no unknown cell in common, and so do not affect each other. */
export function groupsOf(notes: Notes, clues: readonly number[]): number[][] {
  const { waiting } = notes;
  const groups: number[][] = [];
  for (const clue of clues) waiting[clue] = 1;
  for (const clue of clues) if (waiting[clue]) groups.push(grow(notes, [clue]));
  return groups;
}

/** The unknown cells that these clues touch. */
export function cellsOf(notes: Notes, clues: Iterable<number>): Set<number> {
  const cells = new Set<number>();
  for (const clue of clues) {
    for (const step of notes.geometry.steps(clue))
      if (notes.verdicts[clue + step] === UNKNOWN) cells.add(clue + step);
  }
  return cells;
}
