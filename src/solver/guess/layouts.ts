import { MINE } from "../../core/tile.ts";
import { grown } from "../count/grow.ts";
import { deduceAlone } from "../deduce.ts";
import { type Knowledge, UNKNOWN } from "../knowledge.ts";

// What a cell shows in a layout is one bit of a field: bit `n` for `n` mines among the region's cells
// around it, or `MINED`. An OR over layouts then gives all that each cell could show, three cells at a time.
export const MINED = 9;
export const FIELD_BITS = 10;
export const FIELD_MASK = (1 << FIELD_BITS) - 1;
export const FIELDS_PER_WORD = 3;
/** A set of words is a 32-bit mask. */
export const MAX_REGION = 31 * FIELDS_PER_WORD;

/** Dead ends that listing may meet for each layout that it expects, before it gives up. */
const STEPS_PER_LAYOUT = 60;

/** Every layout of a region: some unknown cells that share no number, and touch no unknown cell, outside it. */
export class Layouts {
  cells: readonly number[] = [];
  count = 0;
  /** Words for each layout. */
  stride = 0;
  words = new Int32Array(0);

  private readonly known: Knowledge;
  private readonly minesAround = new Int8Array(MAX_REGION);
  private minesOutside = 0;
  private cellsOutside = 0;
  private steps = 0;

  constructor(known: Knowledge) {
    this.known = known;
  }

  /** Lists the `expected` ways to put `mines` into `cells`, frontier first. False if that takes too long. */
  list(cells: readonly number[], mines: number, expected: number): boolean {
    const { known } = this;
    this.cells = cells;
    this.count = 0;
    this.stride = Math.ceil(cells.length / FIELDS_PER_WORD);
    if (this.words.length < expected * this.stride) this.words = grown(this.words, expected * this.stride);
    this.minesOutside = known.minesLeft - mines;
    this.cellsOutside = known.unknownCount - cells.length;
    this.steps = expected * STEPS_PER_LAYOUT + cells.length;
    for (let i = 0; i < cells.length; i++) this.minesAround[i] = known.need[cells[i]];
    this.branch(0);
    return this.count === expected;
  }

  private branch(from: number): void {
    const { known, cells } = this;
    const mines = known.minesLeft - this.minesOutside;
    if (mines < 0 || mines > known.unknownCount - this.cellsOutside || this.steps-- < 0) return;
    let next = from;
    while (next < cells.length && known.state[cells[next]] !== UNKNOWN) next++;
    // Past the frontier no number can object, so with no mines left the rest is safe.
    if (next === cells.length || (mines === 0 && known.cluesAround[cells[next]] === 0)) {
      this.record();
      return;
    }
    const mark = known.trailLength;
    known.settleMine(cells[next]);
    if (deduceAlone(known)) this.branch(next + 1);
    known.undoTo(mark);
    known.settleSafe(cells[next]);
    if (deduceAlone(known)) this.branch(next + 1);
    known.undoTo(mark);
  }

  private record(): void {
    const { cells, words, minesAround } = this;
    const { state, need } = this.known;
    for (let i = 0, at = this.count++ * this.stride; i < cells.length; at++) {
      let word = 0;
      for (let field = 0; field < FIELDS_PER_WORD && i < cells.length; field++, i++) {
        const shown = state[cells[i]] === MINE ? MINED : minesAround[i] - need[cells[i]];
        word |= 1 << (field * FIELD_BITS + shown);
      }
      words[at] = word;
    }
  }
}
