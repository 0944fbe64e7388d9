import type { Point } from "../../core/geometry.ts";
import { looksCovered } from "./look.ts";
import type { Sprites } from "./sprites.ts";

/** A rectangle of cells, along the screen's axes. */
export interface Span {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

export interface Frame {
  readonly time: number;
  lookAt(across: number, down: number): number;
  /** Where covers start to melt away from. Without it they vanish at once. */
  readonly meltFrom: Point | undefined;
}

interface Melt {
  readonly cover: number;
  readonly start: number;
  readonly length: number;
}

const UNPAINTED = 255;
/** A cover starts half gone, so that the number under it can be read in the very first frame. */
const MELT = { opacity: 0.6, leastMs: 110, msPerCell: 22, mostMs: 480 } as const;

/** One canvas of a board. It paints only the cells whose look has changed. */
export class Chunk {
  readonly canvas = document.createElement("canvas");
  private readonly context: CanvasRenderingContext2D;
  private readonly span: Span;
  private readonly sprites: Sprites;
  private readonly looks: Uint8Array;
  private readonly melts = new Map<number, Melt>();

  constructor(span: Span, sprites: Sprites, ratio: number) {
    const { canvas } = this;
    const css = (cells: number) => `${(cells * sprites.side) / ratio}px`;
    canvas.width = span.across * sprites.side;
    canvas.height = span.down * sprites.side;
    Object.assign(canvas.style, {
      left: css(span.left),
      top: css(span.top),
      width: css(span.across),
      height: css(span.down),
    });
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.span = span;
    this.sprites = sprites;
    this.looks = new Uint8Array(span.across * span.down).fill(UNPAINTED);
  }

  get isAnimating(): boolean {
    return this.melts.size > 0;
  }

  /** Catches up with the board. */
  update({ time, lookAt, meltFrom }: Frame): void {
    const { looks, span } = this;
    for (let index = 0; index < looks.length; index++) {
      const across = span.left + (index % span.across);
      const down = span.top + Math.floor(index / span.across);
      const look = lookAt(across, down);
      const cover = looks[index];
      if (look === cover) continue;
      looks[index] = look;
      this.melts.delete(index);
      if (meltFrom && cover !== UNPAINTED && looksCovered(cover) && !looksCovered(look)) {
        const distance = Math.hypot(across - meltFrom[0], down - meltFrom[1]);
        const length = Math.min(MELT.mostMs, MELT.leastMs + distance * MELT.msPerCell);
        if (distance > 0) this.melts.set(index, { cover, start: time, length });
      }
      if (!this.melts.has(index)) this.stamp(index, look);
    }
  }

  animate(time: number): void {
    for (const [index, { cover, start, length }] of this.melts) {
      const left = 1 - (time - start) / length;
      this.stamp(index, this.looks[index]);
      if (left > 0) this.stamp(index, cover, left * MELT.opacity);
      else this.melts.delete(index);
    }
  }

  private stamp(index: number, look: number, opacity = 1): void {
    const { context, span, sprites } = this;
    const x = (index % span.across) * sprites.side;
    const y = Math.floor(index / span.across) * sprites.side;
    context.globalAlpha = opacity;
    context.drawImage(sprites.of(look), x, y);
  }
}
