// The position being edited. It outlasts the editor's screen, and every change makes a new one.
import { signal } from "@preact/signals";
import type { Level } from "../../core/level.ts";
import type { Position } from "../../core/position.ts";
import { COVERED } from "../../core/tile.ts";
import { preferences } from "../store/preferences.ts";

export function blank({ cols, rows, mines }: Level): Position {
  return { cols, rows, mines, tiles: new Uint8Array(cols * rows).fill(COVERED) };
}

export const draft = signal(blank(preferences.peek().level));

export function setDraft(position: Position): void {
  draft.value = position;
}

/** Places off the board are ignored. */
export function setTile(x: number, y: number, tile: number): void {
  const position = draft.peek();
  const { cols, rows, tiles } = position;
  if (x < 0 || y < 0 || x >= cols || y >= rows || tiles[y * cols + x] === tile) return;
  setDraft({ ...position, tiles: tiles.with(y * cols + x, tile) });
}

/** Keeps the cells that still fit, from the top left. */
export function resize(level: Level): void {
  const old = draft.peek();
  const resized = blank(level);
  const width = Math.min(old.cols, level.cols);
  for (let y = 0; y < Math.min(old.rows, level.rows); y++) {
    resized.tiles.set(old.tiles.subarray(y * old.cols, y * old.cols + width), y * level.cols);
  }
  setDraft(resized);
}
