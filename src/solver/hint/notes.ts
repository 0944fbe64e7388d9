import { Geometry } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { isOpen } from "../../core/tile.ts";
import { MINED, SAFE, type Step, UNKNOWN, type Verdict } from "./step.ts";

/** The visits to a clue that one search may make: some tens of milliseconds, and more on a large board. */
const BASE_BUDGET = 200_000;
const BUDGET_PER_CELL = 2;

/**
 * Pencil notes on a position: which covered cells have been worked out, in what order and why. They
 * start blank whatever is flagged, and can be rubbed out back to any earlier mark. A clue is an open cell.
 */
export class Notes {
  readonly position: Position;
  readonly geometry: Geometry;
  /** By cell. Open cells count as safe. */
  readonly verdicts: Uint8Array;
  /** By clue: the mines that it still needs. */
  readonly need: Int8Array;
  /** By clue: its neighbours that are still unknown. */
  readonly room: Int8Array;
  /** The cells worked out so far, in order. Its length is the current mark. */
  readonly trail: number[] = [];
  /** By clue: scratch for grouping, all zeros between calls. A Set here would take half the time of a count. */
  readonly waiting: Uint8Array;
  minesLeft: number;
  unknownCount = 0;
  /** The work that the current search may still do. */
  budget = 0;

  private readonly reasons: (Step | undefined)[] = [];
  private readonly marks: Int32Array;

  constructor(position: Position) {
    const { tiles } = position;
    this.position = position;
    this.geometry = Geometry.of(position);
    this.verdicts = new Uint8Array(tiles.length);
    this.need = new Int8Array(tiles);
    this.room = new Int8Array(tiles.length);
    this.waiting = new Uint8Array(tiles.length);
    this.marks = new Int32Array(tiles.length);
    this.minesLeft = position.mines;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (isOpen(tiles[cell])) this.verdicts[cell] = SAFE;
      else this.tellNeighbours(cell, 1, 0);
    }
  }

  renewBudget(): void {
    this.budget = BASE_BUDGET + BUDGET_PER_CELL * this.verdicts.length;
  }

  /** The clues that touch an unknown cell. */
  liveClues(): number[] {
    const { tiles } = this.position;
    const clues: number[] = [];
    for (let cell = 0; cell < tiles.length; cell++) {
      if (isOpen(tiles[cell]) && this.room[cell] > 0) clues.push(cell);
    }
    return clues;
  }

  /** The covered neighbours of a cell that have this verdict. */
  around(cell: number, verdict: Verdict | typeof UNKNOWN = UNKNOWN): number[] {
    const found: number[] = [];
    for (const step of this.geometry.steps(cell)) {
      if (this.verdicts[cell + step] === verdict && !isOpen(this.position.tiles[cell + step])) {
        found.push(cell + step);
      }
    }
    return found;
  }

  /** Without a reason, the verdict is taken as given. */
  set(cell: number, verdict: Verdict, reason?: Step): void {
    this.verdicts[cell] = verdict;
    this.marks[cell] = this.trail.length;
    this.trail.push(cell);
    this.reasons.push(reason);
    this.tellNeighbours(cell, -1, verdict === MINED ? -1 : 0);
  }

  apply(reason: Step): void {
    for (const cell of reason.safe) this.set(cell, SAFE, reason);
    for (const cell of reason.mines) this.set(cell, MINED, reason);
  }

  undoTo(mark: number): void {
    while (this.trail.length > mark) {
      const cell = this.trail.pop() as number;
      this.reasons.pop();
      this.tellNeighbours(cell, 1, this.verdicts[cell] === MINED ? 1 : 0);
      this.verdicts[cell] = UNKNOWN;
    }
  }

  /** The reasons noted since a mark that lead to these cells, in order, and the older findings they use. */
  trace(cells: readonly number[], since = 0): { reasons: Step[]; premises: number[] } {
    const wanted = new Set(cells);
    const found = new Map<Step, number>();
    const premises: number[] = [];
    for (const cell of wanted) {
      const mark = this.marks[cell];
      const reason = this.reasons[mark];
      if (mark < since) premises.push(cell);
      else if (reason && !found.has(reason)) {
        found.set(reason, mark);
        for (const premise of reason.premises) wanted.add(premise);
      }
    }
    return { reasons: [...found].sort((a, b) => a[1] - b[1]).map(([reason]) => reason), premises };
  }

  private tellNeighbours(cell: number, room: number, need: number): void {
    const steps = this.geometry.steps(cell);
    for (let i = 0; i < steps.length; i++) {
      this.room[cell + steps[i]] += room;
      this.need[cell + steps[i]] += need;
    }
    this.unknownCount += room;
    this.minesLeft += need;
  }
}
