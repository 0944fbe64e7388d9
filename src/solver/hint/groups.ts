import type { Notes } from "./notes.ts";
import { UNKNOWN } from "./step.ts";

/** The clues among `clues` that share an unknown cell with `clue`. */
export function partners(notes: Notes, clue: number, clues: ReadonlySet<number>): number[] {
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

/** Takes out of `rest` the clues linked to `seeds` by unknown cells, and lists them nearest first. */
export function takeGroup(notes: Notes, seeds: readonly number[], rest: Set<number>): number[] {
  const group = seeds.filter((seed) => rest.delete(seed));
  for (const clue of group) {
    for (const other of partners(notes, clue, rest)) {
      rest.delete(other);
      group.push(other);
    }
  }
  notes.budget -= group.length;
  return group;
}

/** Parts clues into groups that have no unknown cell in common, and so do not affect each other. */
export function groupsOf(notes: Notes, clues: Iterable<number>): number[][] {
  const rest = new Set(clues);
  const groups: number[][] = [];
  for (const clue of rest) groups.push(takeGroup(notes, [clue], rest));
  return groups;
}

/** The unknown cells that these clues touch. */
export function cellsOf(notes: Notes, clues: Iterable<number>): Set<number> {
  const cells = new Set<number>();
  for (const clue of clues) for (const cell of notes.around(clue)) cells.add(cell);
  return cells;
}
