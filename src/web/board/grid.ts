import type { Point, Size } from "../../core/geometry.ts";
import { clamp } from "../ui/clamp.ts";
import type { Scene } from "./model.ts";
import { cellName, markName } from "./speech.ts";

/** The most that is in the document at once. The three levels fit whole. */
const WINDOW: Size = { cols: 30, rows: 16 };

function child(parent: HTMLElement, role: string): HTMLElement {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return parent.appendChild(element);
}

/**
 * The board for keyboards and screen readers: an ARIA grid of clear cells over the picture, whose focused
 * cell is the cursor. On a large board it holds only a window of cells around the cursor.
 */
export class Grid {
  cursor: Point = [0, 0];
  private readonly element: HTMLElement;
  private readonly scene: () => Scene;
  private size: Size = { cols: 0, rows: 0 };
  private cells: { element: HTMLElement; cell: number; name: string }[] = [];
  private tabStop: HTMLElement | undefined;

  constructor(element: HTMLElement, scene: () => Scene) {
    this.element = element;
    this.scene = scene;
    // A screen reader moves the focus by itself.
    element.addEventListener("focusin", ({ target }) => {
      const place = this.placeOf(target);
      if (place && target !== this.tabStop) this.moveTo(place);
    });
  }

  /** The cell that an element stands for, if any. */
  placeOf(target: EventTarget | null): Point | undefined {
    const found = this.cells.find(({ element }) => element === target);
    return found && [found.cell % this.size.cols, Math.floor(found.cell / this.size.cols)];
  }

  /** Moves the cursor as near to a place as the board allows. The focus follows if it is on the board. */
  moveTo([x, y]: Point, takeFocus = this.element.contains(document.activeElement)): void {
    const { cols, rows } = this.scene().model;
    this.cursor = [clamp(Math.floor(x), 0, cols - 1), clamp(Math.floor(y), 0, rows - 1)];
    const cell = this.cursor[1] * cols + this.cursor[0];
    const find = () => this.cells.find((other) => other.cell === cell)?.element;
    if (cols !== this.size.cols || rows !== this.size.rows || !find()) this.build({ cols, rows });
    const earlier = this.tabStop;
    this.tabStop = find();
    earlier?.setAttribute("tabindex", "-1");
    this.tabStop?.setAttribute("tabindex", "0");
    if (takeFocus) this.tabStop?.focus({ preventScroll: true });
  }

  /** Takes the keys after a click, without showing the cursor. Moving a focus that nobody sees would only cost time. */
  focusQuietly(): void {
    const focused = document.activeElement;
    if (this.element.contains(focused) && !focused?.matches(":focus-visible")) return;
    this.tabStop?.focus({ preventScroll: true, focusVisible: false });
  }

  /** Brings the names of the cells up to date. */
  update(): void {
    const scene = this.scene();
    const { cols } = scene.model;
    const marks = new Map(scene.marks?.map((mark) => [mark.cell[1] * cols + mark.cell[0], mark]));
    for (const entry of this.cells) {
      const mark = marks.get(entry.cell);
      const name = cellName(scene, entry.cell) + (mark ? `, ${markName(mark)}` : "");
      if (name !== entry.name) entry.element.setAttribute("aria-label", name);
      entry.name = name;
    }
  }

  private build(size: Size): void {
    const { element, cursor } = this;
    const cols = Math.min(size.cols, WINDOW.cols);
    const rows = Math.min(size.rows, WINDOW.rows);
    const left = clamp(cursor[0] - (cols >> 1), 0, size.cols - cols);
    const top = clamp(cursor[1] - (rows >> 1), 0, size.rows - rows);
    this.size = size;
    this.cells = [];
    element.replaceChildren();
    element.style.cssText = `--x: ${left}; --y: ${top}; --cols: ${cols}; --rows: ${rows}`;
    for (let y = top; y < top + rows; y++) {
      const row = child(element, "row");
      row.setAttribute("aria-rowindex", String(y + 1));
      for (let x = left; x < left + cols; x++) {
        const cell = child(row, "gridcell");
        cell.setAttribute("aria-colindex", String(x + 1));
        cell.tabIndex = -1;
        this.cells.push({ element: cell, cell: y * size.cols + x, name: "" });
      }
    }
    this.update();
  }
}
