import type { Point, Size } from "../core/geometry.ts";

/** Cells kept in view beyond the cursor, so that a number is never seen without its neighbours. */
const MARGIN = 2;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** The cursor and the part in view, along one side of the board. */
class Axis {
  readonly length: number;
  cursor: number;
  first = 0;
  /** How many cells are in view. Until a frame is laid out, all of them. */
  shown: number;

  constructor(length: number) {
    this.length = length;
    this.cursor = Math.floor((length - 1) / 2);
    this.shown = length;
  }

  get hasBefore(): boolean {
    return this.first > 0;
  }

  get hasAfter(): boolean {
    return this.first + this.shown < this.length;
  }

  private get margin(): number {
    return Math.min(MARGIN, Math.floor((this.shown - 1) / 2));
  }

  fit(room: number): void {
    const shown = Math.min(room, this.length);
    if (shown === this.shown) return;
    const first = this.first + Math.trunc((this.shown - shown) / 2);
    this.shown = shown;
    this.first = clamp(first, 0, this.length - shown);
    this.reveal(this.cursor);
  }

  moveTo(place: number): void {
    this.cursor = clamp(place, 0, this.length - 1);
    this.reveal(this.cursor);
  }

  /** Takes the cursor along where it would leave the view. */
  scroll(step: number): void {
    this.first = clamp(this.first + step, 0, this.length - this.shown);
    this.cursor = clamp(this.cursor, this.first, this.first + this.shown - 1);
  }

  reveal(place: number): void {
    const first = clamp(this.first, place + this.margin + 1 - this.shown, place - this.margin);
    this.scroll(first - this.first);
  }
}

/** Where the player is on a board, which may be larger than the window. */
export class Viewport {
  readonly x: Axis;
  readonly y: Axis;
  /** The mouse puts the cursor out of sight, and a key brings it back. */
  showsCursor = true;

  constructor({ cols, rows }: Size) {
    this.x = new Axis(cols);
    this.y = new Axis(rows);
  }

  get cursor(): Point {
    return [this.x.cursor, this.y.cursor];
  }

  moveTo([x, y]: Point): void {
    this.x.moveTo(x);
    this.y.moveTo(y);
    this.showsCursor = true;
  }

  moveBy(dx: number, dy: number): void {
    this.moveTo([this.x.cursor + dx, this.y.cursor + dy]);
  }

  /** Follows the mouse. It never scrolls, which would move the board under a press. */
  pointAt([x, y]: Point): void {
    this.x.cursor = x;
    this.y.cursor = y;
    this.showsCursor = false;
  }

  reveal([x, y]: Point): void {
    this.x.reveal(x);
    this.y.reveal(y);
  }
}
