import type { Point } from "../../core/geometry.ts";
import { Chunk, type Frame } from "./chunk.ts";
import { lookOf } from "./look.ts";
import type { Scene } from "./model.ts";
import { type Scheme, Sprites } from "./sprites.ts";
import type { Viewport } from "./viewport.ts";

/** Small enough that a move or a step of scrolling touches few pixels. In CSS pixels. */
const CHUNK_SIDE = 256;
/** How far past the edges the board is painted, so that scrolling meets no blank. In CSS pixels. */
const PAINT_AHEAD = 192;
/** A whole row of chunks comes near at once, and painting them all in one frame would drop it. */
const CHUNKS_AHEAD_A_FRAME = 2;

/**
 * The tiles, as a patchwork of canvases over the part of the board that is in sight. The browser scrolls
 * them by itself, and a board of any size costs only what the window shows.
 */
export class TileLayer {
  private readonly element: HTMLElement;
  private readonly viewport: Viewport;
  private readonly chunks = new Map<string, Chunk>();
  private sprites: Sprites | undefined;
  private layout = "";
  private isBehind = false;

  constructor(element: HTMLElement, viewport: Viewport) {
    this.element = element;
    this.viewport = viewport;
  }

  get needsFrame(): boolean {
    return this.isBehind || [...this.chunks.values()].some((chunk) => chunk.isAnimating);
  }

  /** Forgets all that is painted, as when a font arrives. */
  reset(): void {
    this.layout = "";
  }

  /** Paints what has scrolled into sight and, if the scene has `changed`, what is out of date. */
  paint(scene: Scene, scheme: Scheme, time: number, changed: boolean, meltFrom: Point | undefined): void {
    const { cols, rows } = scene.model;
    const { turned, cellPixels, ratio } = this.viewport;
    const layout = [cols, rows, turned, cellPixels, ratio, scheme].join();
    if (layout !== this.layout || !this.sprites) {
      this.layout = layout;
      this.sprites = new Sprites(cellPixels, scheme);
      this.keepOnly(new Set());
    }
    const frame: Frame = {
      time,
      lookAt: (across, down) => lookOf(scene, turned ? across * cols + down : down * cols + across),
      meltFrom: meltFrom && this.viewport.orient(...meltFrom),
    };
    if (changed) for (const chunk of this.chunks.values()) chunk.update(frame);
    this.cover(this.viewport.orient(cols, rows), this.sprites, frame);
    for (const chunk of this.chunks.values()) chunk.animate(time);
  }

  private cover([width, height]: Point, sprites: Sprites, frame: Frame): void {
    const { cell, ratio, sight } = this.viewport;
    const cells = Math.ceil(CHUNK_SIDE / cell);
    const first = (from: number) => Math.max(0, Math.floor((from - PAINT_AHEAD) / cell / cells) * cells);
    const right = Math.min(width, (sight.x + sight.width + PAINT_AHEAD) / cell);
    const bottom = Math.min(height, (sight.y + sight.height + PAINT_AHEAD) / cell);
    const shows = (from: number, start: number, length: number) =>
      (from + cells) * cell > start && from * cell < start + length;
    const wanted = new Set<string>();
    let ahead = 0;
    for (let top = first(sight.y); top < bottom; top += cells) {
      for (let left = first(sight.x); left < right; left += cells) {
        const key = `${left},${top}`;
        wanted.add(key);
        if (this.chunks.has(key)) continue;
        const inSight = shows(left, sight.x, sight.width) && shows(top, sight.y, sight.height);
        if (!inSight && ++ahead > CHUNKS_AHEAD_A_FRAME) continue;
        const span = {
          left,
          top,
          across: Math.min(cells, width - left),
          down: Math.min(cells, height - top),
        };
        const chunk = new Chunk(span, sprites, ratio);
        chunk.update(frame);
        this.chunks.set(key, chunk);
        this.element.append(chunk.canvas);
      }
    }
    this.isBehind = ahead > CHUNKS_AHEAD_A_FRAME;
    this.keepOnly(wanted);
  }

  private keepOnly(wanted: ReadonlySet<string>): void {
    for (const [key, { canvas }] of this.chunks) {
      if (wanted.has(key)) continue;
      canvas.remove();
      // Safari frees a canvas's memory promptly only when it is emptied.
      canvas.width = 0;
      this.chunks.delete(key);
    }
  }
}
