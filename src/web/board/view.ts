import type { Point } from "../../core/geometry.ts";
import type { Controls } from "./controls.ts";
import { Grid } from "./grid.ts";
import { listenToKeys } from "./key-input.ts";
import type { Scene } from "./model.ts";
import { listenToMouse } from "./mouse-input.ts";
import type { Scheme } from "./sprites.ts";
import { TileLayer } from "./tile-layer.ts";
import { listenToTouch } from "./touch-input.ts";
import { Viewport } from "./viewport.ts";

export interface Appearance {
  readonly scheme: Scheme;
  readonly mayTurn: boolean;
  readonly animated: boolean;
}

/** A proof reaches about this many cells from the one in the spotlight. */
const SPOTLIGHT_MARGIN = 3;

/** Joins the parts of a board, and merges every request to redraw into the next frame. */
export class BoardView implements Controls {
  readonly viewport: Viewport;
  readonly grid: Grid;
  readonly signal: AbortSignal;
  scene: Scene;

  private appearance: Appearance;
  private readonly room: HTMLElement;
  private readonly tiles: TileLayer;
  private spotlight: Point | undefined;
  private frame = 0;
  private changed = true;

  /** `room` is the element that `Board` renders. The view lives until `signal` aborts. */
  constructor(room: HTMLElement, scene: Scene, appearance: Appearance, signal: AbortSignal) {
    const part = (name: string) => room.querySelector(`.board-${name}`) as HTMLElement;
    this.room = room;
    this.scene = scene;
    this.appearance = appearance;
    this.signal = signal;
    this.viewport = new Viewport(part("scroller"), part("extent"), () => this.requestFrame());
    this.tiles = new TileLayer(part("tiles"), this.viewport);
    this.grid = new Grid(part("grid"), () => this.scene);
    for (const listen of [listenToMouse, listenToTouch, listenToKeys]) listen(this);

    const observer = new ResizeObserver(() => {
      this.fit();
      if (this.spotlight) this.viewport.reveal(this.spotlight, SPOTLIGHT_MARGIN);
    });
    observer.observe(room);
    document.fonts.addEventListener("loadingdone", () => this.repaint(), { signal });
    // Canvases lose their pictures when the system reclaims graphics memory.
    room.addEventListener("contextrestored", () => this.repaint(), { signal, capture: true });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.frame);
    });
    this.followPixelRatio();
    this.centre();
  }

  show(scene: Scene, appearance: Appearance): void {
    const { model } = this.scene;
    const mayTurn = this.appearance.mayTurn;
    this.scene = scene;
    this.appearance = appearance;
    if (scene.model.cols !== model.cols || scene.model.rows !== model.rows) this.centre();
    else if (appearance.mayTurn !== mayTurn) this.fit();
    this.refresh();
  }

  /** Puts the cursor on a cell and brings it into sight. */
  goTo(cell: Point): void {
    this.grid.moveTo(cell);
    this.viewport.reveal(this.grid.cursor, SPOTLIGHT_MARGIN);
  }

  /** Goes to a cell, and keeps it in sight even if the board's room then shrinks. */
  shineOn(cell: Point | undefined): void {
    this.spotlight = cell;
    if (cell) this.goTo(cell);
  }

  refresh(): void {
    this.changed = true;
    this.requestFrame();
  }

  private centre(): void {
    const { cols, rows } = this.scene.model;
    this.fit();
    this.goTo([(cols - 1) / 2, (rows - 1) / 2]);
  }

  private fit(): void {
    const { room, viewport } = this;
    const length = (name: string) => Number.parseFloat(getComputedStyle(room).getPropertyValue(name));
    const frame = 2 * length("--frame");
    const inside = { width: room.clientWidth - frame, height: room.clientHeight - frame };
    viewport.fit(
      this.scene.model,
      { ...inside, smallestWhole: length("--smallest-whole") },
      this.appearance.mayTurn,
    );
  }

  /** The ratio changes with no resize when the window moves to another screen. */
  private followPixelRatio(): void {
    const changed = () => {
      this.fit();
      this.followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.signal });
  }

  private repaint(): void {
    this.tiles.reset();
    this.refresh();
  }

  private requestFrame(): void {
    this.frame ||= requestAnimationFrame((time) => this.paint(time));
  }

  private paint(time: number): void {
    const { scene, appearance, grid, tiles, changed } = this;
    this.frame = 0;
    this.changed = false;
    tiles.paint(scene, appearance.scheme, time, changed, appearance.animated ? grid.cursor : undefined);
    if (changed) grid.update();
    if (tiles.needsFrame) this.requestFrame();
  }
}
