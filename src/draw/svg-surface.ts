import { checkLength } from "./length.ts";
import type { Box, Pixel, Surface, TextStyle } from "./surface.ts";

type Attributes = Record<string, string | number | undefined>;

const ANCHORS = { start: undefined, center: "middle", end: "end" } as const;
const STEPS_PER_PIXEL = 100;

/** XML cannot hold control characters even when escaped, so they become spaces. */
function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\p{Cc}/gu, " ");
}

function rounded(length: number): number {
  return Math.round(length * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
}

function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined)
      tag += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

/** Collects shapes as an SVG picture. A part is a line of its own: `<g id="…" class="what it shows">`. */
export class SvgSurface implements Surface {
  readonly width: number;
  readonly height: number;
  private readonly title: string | undefined;
  /** In drawing order. Parts are kept by id, and loose shapes by a running number. */
  private readonly shapes = new Map<string | number, string>();
  private looseCount = 0;
  private openPart: string[] | undefined;

  constructor(width: number, height: number, title?: string) {
    checkLength("The width", width);
    checkLength("The height", height);
    this.width = width;
    this.height = height;
    this.title = title;
  }

  rectangle({ x, y, width, height }: Box, colour: string, cornerRadius = 0): void {
    this.add(element("rect", { x, y, width, height, rx: cornerRadius || undefined, fill: colour }));
  }

  circle([cx, cy]: Pixel, radius: number, colour: string): void {
    this.add(element("circle", { cx, cy, r: radius, fill: colour }));
  }

  polygon(corners: readonly Pixel[], colour: string): void {
    const points = corners.map((corner) => corner.map(rounded).join(",")).join(" ");
    this.add(element("polygon", { points, fill: colour }));
  }

  line([x1, y1]: Pixel, [x2, y2]: Pixel, colour: string, width: number): void {
    const stroke = { stroke: colour, "stroke-width": width, "stroke-linecap": "round" };
    this.add(element("line", { x1, y1, x2, y2, ...stroke }));
  }

  text(text: string, [x, y]: Pixel, style: TextStyle): void {
    const attributes = {
      x,
      y,
      fill: style.colour,
      "font-family": style.family,
      "font-size": style.size,
      "font-weight": style.bold ? "bold" : undefined,
      "font-style": style.italic ? "italic" : undefined,
      "text-anchor": ANCHORS[style.align ?? "start"],
    };
    this.add(element("text", attributes, escaped(text)));
  }

  part(id: string, shows: string, draw: () => void): void {
    const outer = this.openPart;
    const shapes: string[] = [];
    this.openPart = shapes;
    try {
      draw();
    } finally {
      this.openPart = outer;
    }
    this.shapes.delete(id);
    this.add(element("g", { id, class: shows }, shapes.join("")), id);
  }

  toString(): string {
    const { width, height } = this;
    const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
    const title = this.title === undefined ? [] : [element("title", {}, escaped(this.title))];
    return `${element("svg", frame, ["", ...title, ...this.shapes.values(), ""].join("\n"))}\n`;
  }

  private add(shape: string, key: string | number = this.looseCount++): void {
    if (this.openPart) this.openPart.push(shape);
    else this.shapes.set(key, shape);
  }
}
