import { CanvasSurface } from "../draw/canvas-surface.ts";
import type { Dom } from "../draw/dom.ts";
import type { Surface } from "../draw/surface.ts";

export interface PageCanvas {
  readonly element: Dom<"HTMLCanvasElement">;
  readonly surface: Surface;
}

/** Browsers leave a canvas blank beyond about this many device pixels a side. */
const LONGEST_SHARP_SIDE = 8192;

/** Adds a canvas to the end of the page, as Java would open a window. Undefined where there is no page. */
export function openPageCanvas(title: string, width: number, height: number): PageCanvas | undefined {
  if (typeof document === "undefined") return undefined;
  const scale = Math.min(devicePixelRatio, LONGEST_SHARP_SIDE / Math.max(width, height));
  const element = document.createElement("canvas");
  element.width = Math.ceil(width * scale);
  element.height = Math.ceil(height * scale);
  element.style.width = `${width}px`;
  element.style.maxWidth = "100%";
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", title);
  const context = element.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  context.scale(scale, scale);
  (document.body ?? document.documentElement).append(element);
  return { element, surface: new CanvasSurface(context) };
}
