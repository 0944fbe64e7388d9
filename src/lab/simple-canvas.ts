import type { Dom } from "../draw/dom.ts";
import type { Surface } from "../draw/surface.ts";
import { SvgSurface } from "../draw/svg-surface.ts";
import { changedFont, DEFAULT_FONT, type Font } from "./font.ts";
import { openPageCanvas, type PageCanvas } from "./page-canvas.ts";

/** Draws the same thing whenever it is called, which may be long after it was handed over. */
export type Drawing = (surface: Surface) => void;

/** A colour name, or hexadecimal with no alpha. */
const OPAQUE = /^(?:#[\da-f]{3}|#[\da-f]{6}|(?!transparent$)[a-z]+)$/i;
const LINE_WIDTH = 1;
/** A line is one pixel wide, so it runs through the middles of pixels. */
const PIXEL_MIDDLE = 0.5;
/** Timers fire at once beyond this. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

function checkNumbers(numbers: Record<string, number>): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (!Number.isFinite(value)) throw new RangeError(`${name} must be a finite number, not ${value}.`);
  }
}

function checkColour(colour: string): string {
  if (typeof colour === "string") return colour;
  throw new TypeError(`A colour is a CSS colour such as "red" or "#ff0000", not ${colour}.`);
}

/**
 * The labs' drawing window: pixels from the top left, and CSS colours. In a page it adds a real canvas to
 * the document. Anywhere, `toSVG` gives the picture.
 */
export class SimpleCanvas {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  private readonly page: PageCanvas | undefined;
  private foreground = "black";
  private font = DEFAULT_FONT;
  private autoRepaint = true;
  /** Drawn, and waiting for a repaint. */
  private hidden: Drawing[] = [];
  /** Repainted, but not yet in `svg`. Most runs never ask for the SVG, so it is made on demand. */
  private shown: Drawing[] = [];
  private svg: SvgSurface | undefined;
  /** Whether the first of `hidden` covers the whole picture, which an animation does on every frame. */
  private startsAfresh = false;

  constructor(title: string, width: number, height: number, background = "white") {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A canvas's sides are whole numbers of pixels from 1, not ${width}x${height}.`);
    }
    this.title = String(title);
    this.width = width;
    this.height = height;
    this.page = openPageCanvas(this.title, width, height);
    this.drawFilledRectangle(0, 0, width, height, background);
  }

  /** The real canvas, to move or listen to. Undefined outside a page. */
  get element(): Dom<"HTMLCanvasElement"> | undefined {
    return this.page?.element;
  }

  getForegroundColour(): string {
    return this.foreground;
  }

  /** The colour for drawing that names none. At first it is black. */
  setForegroundColour(colour: string): void {
    this.foreground = checkColour(colour);
  }

  getFont(): Font {
    return { ...this.font };
  }

  /** Takes the parts to change, such as `{ size: 20 }`, or the CSS form, such as `"bold 20px serif"`. */
  setFont(font: Partial<Font> | string): void {
    this.font = changedFont(this.font, font);
  }

  drawLine(x1: number, y1: number, x2: number, y2: number, colour = this.foreground): void {
    checkNumbers({ x1, y1, x2, y2 });
    checkColour(colour);
    const at = (x: number, y: number) => [x + PIXEL_MIDDLE, y + PIXEL_MIDDLE] as const;
    this.draw((surface) => surface.line(at(x1, y1), at(x2, y2), colour, LINE_WIDTH));
  }

  /** The text starts at `x`, and its baseline is at `y`. */
  drawString(text: string | number, x: number, y: number, colour = this.foreground): void {
    checkNumbers({ x, y });
    const style = { ...this.font, colour: checkColour(colour) };
    this.draw((surface) => surface.text(String(text), [x, y], style));
  }

  /** As in Java, a rectangle with a negative side draws nothing. */
  drawFilledRectangle(x: number, y: number, width: number, height: number, colour = this.foreground): void {
    checkNumbers({ x, y, width, height });
    checkColour(colour);
    if (width <= 0 || height <= 0) return;
    if (x <= 0 && y <= 0 && x + width >= this.width && y + height >= this.height && OPAQUE.test(colour)) {
      this.hidden = [];
      this.startsAfresh = true;
    }
    this.draw((surface) => surface.rectangle({ x, y, width, height }, colour));
  }

  /** Draws with all the shapes of a `Surface`, such as circles, or with a `Painter`. */
  draw(drawing: Drawing): void {
    if (typeof drawing !== "function") throw new TypeError("A drawing is a function that takes a surface.");
    this.hidden.push(drawing);
    if (this.autoRepaint) this.repaint();
  }

  /** While this is off, drawing shows only at the next `repaint`. */
  setAutoRepaint(autoRepaint: boolean): void {
    this.autoRepaint = autoRepaint;
    if (autoRepaint) this.repaint();
  }

  /** Shows everything drawn so far. */
  repaint(): void {
    if (this.startsAfresh) {
      this.shown = [];
      this.svg = undefined;
      this.startsAfresh = false;
    }
    for (const drawing of this.hidden.splice(0)) {
      if (this.page) drawing(this.page.surface);
      this.shown.push(drawing);
    }
  }

  /** Await it to pause. A page shows the picture meanwhile. */
  wait(ms: number): Promise<void> {
    if (!(Number.isFinite(ms) && ms >= 0 && ms <= LONGEST_WAIT_MS)) {
      throw new RangeError(`A wait is from 0 to ${LONGEST_WAIT_MS} milliseconds, not ${ms}.`);
    }
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  /** The picture as of the latest repaint. */
  toSVG(): string {
    this.svg ??= new SvgSurface(this.width, this.height, this.title);
    for (const drawing of this.shown) drawing(this.svg);
    this.shown = [];
    return String(this.svg);
  }
}
