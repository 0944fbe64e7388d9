// Whether some of the numbers prove a cell safe. The solver cannot be asked, since a position has no way
// to leave a number out; and only which mine counts are possible matters here, not how often each occurs.

import { cellsOf, groupsOf } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { type Evidence, MINED, SAFE, type Verdict } from "./step.ts";

/** A set of mine counts: bit k stands for k mines. */
type Counts = bigint;

const upTo = (most: number): Counts => (1n << BigInt(most + 1)) - 1n;

/** Every sum of a count from each set. */
function sums(a: Counts, b: Counts): Counts {
  let all = 0n;
  for (let shifted = a, bits = b; bits > 0n; shifted <<= 1n, bits >>= 1n) if (bits & 1n) all |= shifted;
  return all;
}

/** Notes what single numbers force. False if one cannot be met. */
function force(notes: Notes, clues: readonly number[]): boolean {
  const { need, room, trail } = notes;
  for (let mark = -1; mark < trail.length; notes.budget -= clues.length) {
    mark = trail.length;
    for (const clue of clues) {
      if (need[clue] < 0 || need[clue] > room[clue]) return false;
      if (room[clue] === 0 || (need[clue] > 0 && need[clue] < room[clue])) continue;
      const verdict = need[clue] === 0 ? SAFE : MINED;
      for (const cell of notes.around(clue)) notes.set(cell, verdict);
    }
  }
  return true;
}

/**
 * How many mines the cells of these clues can hold; unless `all`, just one such count. It splits in the
 * middle of each group, so a chain costs far less than its layouts. Out of budget it allows every count,
 * which can lose a proof but never fake one.
 */
function possibleCounts(notes: Notes, clues: readonly number[], all: boolean): Counts {
  if (notes.budget < 0) return all ? upTo(cellsOf(notes, clues).size) : 1n;
  const { minesLeft, trail, room } = notes;
  const start = trail.length;
  let counts = force(notes, clues) ? 1n << BigInt(minesLeft - notes.minesLeft) : 0n;
  const live = counts ? clues.filter((clue) => room[clue] > 0) : [];
  for (const group of groupsOf(notes, live)) {
    const [cell] = notes.around(group[group.length >> 1]);
    const given = (verdict: Verdict) =>
      supposing(notes, cell, verdict, () => possibleCounts(notes, group, all));
    const ifMined = given(MINED) << 1n;
    counts = sums(counts, ifMined && !all ? ifMined : ifMined | given(SAFE));
    if (!counts) break;
  }
  notes.undoTo(start);
  return counts;
}

function supposing<T>(notes: Notes, cell: number, verdict: Verdict, ask: () => T): T {
  const mark = notes.trail.length;
  notes.set(cell, verdict);
  const answer = ask();
  notes.undoTo(mark);
  return answer;
}

interface Group {
  readonly clues: readonly number[];
  readonly cells: number;
  readonly counts: Counts;
}

/** Independent groups of clues, summed so that swapping one for its parts costs nothing elsewhere. */
class Tally {
  private readonly notes: Notes;
  private readonly total: boolean;
  private impossible = 0;
  private cells = 0;
  /** The range of the groups whose counts have no gaps, which is nearly all of them. */
  private least = 0;
  private most = 0;
  private readonly gapped = new Set<Group>();

  constructor(notes: Notes, total: boolean) {
    this.notes = notes;
    this.total = total;
  }

  measure(clues: readonly number[]): Group[] {
    const { notes, total } = this;
    return groupsOf(notes, clues).map((group) => ({
      clues: group,
      cells: total ? cellsOf(notes, group).size : 0,
      counts: possibleCounts(notes, group, total),
    }));
  }

  swap(removed: readonly Group[], added: readonly Group[]): void {
    for (const group of removed) this.count(group, -1);
    for (const group of added) this.count(group, 1);
  }

  get hasLayout(): boolean {
    if (this.impossible > 0 || !this.total) return this.impossible === 0;
    const { minesLeft, unknownCount } = this.notes;
    const most = minesLeft - this.least;
    const least = Math.max(0, minesLeft - this.most - (unknownCount - this.cells));
    if (most < least) return false;
    this.notes.budget -= this.gapped.size;
    const counts = [...this.gapped].reduce((all, group) => sums(all, group.counts), 1n);
    return BigInt.asUintN(most - least + 1, counts >> BigInt(least)) > 0n;
  }

  private count(group: Group, sign: number): void {
    const bits = group.counts.toString(2);
    this.cells += sign * group.cells;
    if (group.counts === 0n) this.impossible += sign;
    else if (!bits.includes("01")) {
      this.least += sign * (bits.length - 1 - bits.lastIndexOf("1"));
      this.most += sign * (bits.length - 1);
    } else if (sign > 0) this.gapped.add(group);
    else this.gapped.delete(group);
  }
}

/** Whether no layout that fits the notes and the evidence gives `cell` this verdict. */
export function rulesOut(notes: Notes, evidence: Evidence, cell: number, verdict: Verdict): boolean {
  return supposing(notes, cell, verdict, () => {
    const tally = new Tally(notes, evidence.total);
    tally.swap([], tally.measure([...evidence.clues]));
    return !tally.hasLayout;
  });
}

/** Drops each clue that only shows mines which others show too. That takes no search, and parts large groups. */
function withoutEchoes(notes: Notes, clues: readonly number[]): number[] {
  const minesShown = (clue: number) => (notes.need[clue] === notes.room[clue] ? notes.around(clue) : []);
  const shown = clues.map(minesShown);
  const times = new Map<number, number>();
  const add = (cells: number[], change: number) => {
    for (const cell of cells) times.set(cell, (times.get(cell) ?? 0) + change);
  };
  for (const cells of shown) add(cells, 1);
  return clues.filter((_, index) => {
    const isEcho = shown[index].length > 0 && shown[index].every((cell) => times.get(cell) !== 1);
    if (isEcho) add(shown[index], -1);
    return !isEcho;
  });
}

/**
 * Drops each clue in turn that the proof of `cell` can do without. One pass leaves it irreducible: a clue
 * that is needed among many is still needed among fewer.
 */
export function minimise(notes: Notes, { clues, total }: Evidence, cell: number): Evidence {
  notes.renewBudget();
  return supposing(notes, cell, MINED, () => {
    const tally = new Tally(notes, total);
    const kept = new Map<number, Group>();
    const keep = (groups: Group[]) => {
      for (const group of groups) for (const clue of group.clues) kept.set(clue, group);
    };
    const candidates = withoutEchoes(notes, [...clues]);
    const groups = tally.measure(candidates);
    tally.swap([], groups);
    keep(groups);
    for (const clue of candidates) {
      if (notes.budget < 0) break;
      const group = kept.get(clue) as Group;
      const parts = tally.measure(group.clues.filter((other) => other !== clue));
      tally.swap([group], parts);
      if (tally.hasLayout) tally.swap(parts, [group]);
      else {
        kept.delete(clue);
        keep(parts);
      }
    }
    return { clues: new Set([...kept.keys()].sort((a, b) => a - b)), total };
  });
}
