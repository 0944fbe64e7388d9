import { partners } from "./groups.ts";
import type { Notes } from "./notes.ts";
import { readCount, readNumber, readOverlap } from "./rules.ts";
import type { Clues, Deduction, Evidence } from "./step.ts";

/** Yields the clues that need another look: `first`, then those beside each cell noted since `mark`. */
class Agenda {
  private readonly notes: Notes;
  private readonly clues: Clues;
  private readonly queue: number[];
  private done = 0;
  private mark: number;

  constructor(notes: Notes, clues: Clues, first: Iterable<number>, mark: number) {
    this.notes = notes;
    this.clues = clues;
    this.queue = [...first];
    this.mark = mark;
  }

  next(): number | undefined {
    const { trail, geometry } = this.notes;
    while (this.done === this.queue.length) {
      if (this.mark === trail.length) return undefined;
      const cell = trail[this.mark++];
      for (const step of geometry.steps(cell)) if (this.clues.has(cell + step)) this.queue.push(cell + step);
    }
    this.notes.budget--;
    return this.queue[this.done++];
  }
}

/**
 * Yields what follows from the evidence, always by the simplest rule that applies. The caller notes the
 * deductions that it wants to build on. With `since`, the notes up to that mark are taken to be worked
 * through already, so the work stays near what changed.
 */
export function* deductions(notes: Notes, evidence: Evidence, since?: number): Generator<Deduction> {
  const { clues, total } = evidence;
  const agenda = () =>
    new Agenda(notes, clues, since === undefined ? clues : [], since ?? notes.trail.length);
  const singles = agenda();
  const pairs = agenda();

  function* readNumbers(): Generator<Deduction> {
    for (let clue = singles.next(); clue !== undefined; clue = singles.next()) {
      const step = readNumber(notes, clue);
      if (step) yield step;
    }
  }

  for (;;) {
    yield* readNumbers();
    for (let clue = pairs.next(); clue !== undefined; clue = pairs.next()) {
      if (notes.room[clue] === 0) continue;
      for (const other of partners(notes, clue, clues)) {
        const step = readOverlap(notes, clue, other) ?? readOverlap(notes, other, clue);
        if (!step) continue;
        yield step;
        yield* readNumbers();
      }
    }
    const mark = notes.trail.length;
    const step = total && (readCount(notes, clues, true) ?? readCount(notes, clues, false));
    if (step) yield step;
    if (notes.trail.length === mark) return;
  }
}

/** Notes all that follows from the evidence, and returns the clash if it comes to one. */
export function deduceAll(notes: Notes, evidence: Evidence, since?: number): Deduction | undefined {
  for (const step of deductions(notes, evidence, since)) {
    if (step.broken) return step;
    notes.apply(step);
  }
  return undefined;
}
