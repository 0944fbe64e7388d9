import type { Size } from "../../core/geometry.ts";
import type { MouseKind } from "../../play/mouse.ts";
import type { Mark } from "../../solver/hint/lesson.ts";

/** What a board shows. A board reads it again whenever it renders, and whenever `subscribe` calls back. */
export interface BoardModel extends Size {
  tileAt(cell: number): number;
  isPressed?(cell: number): boolean;
  /** Returns a function that stops the calls. */
  subscribe?(onChange: () => void): () => void;
}

/** The gestures that a board reports. Places are columns and rows, however the board is turned. */
export interface BoardInput {
  /** At a place with fractions, on or off the board. */
  mouse?(kind: MouseKind, x: number, y: number): void;
  /** The press under way came to nothing. */
  cancel?(): void;
  /** A short touch, or a screen reader's click. */
  tap?(x: number, y: number): void;
  hold?(x: number, y: number): void;
  /** A key, in lower case, at the cursor. Returns whether it meant something. */
  key?(key: string, x: number, y: number): boolean;
}

/** All that a board's layers draw from. */
export interface Scene {
  readonly model: BoardModel;
  /** Each cell's chance of a mine, to show on the covered ones. */
  readonly chances?: ArrayLike<number>;
  readonly marks?: readonly Mark[];
  readonly input?: BoardInput;
}
