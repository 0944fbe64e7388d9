import { wrongType } from "../core/errors.ts";
import type { Dom } from "./dom.ts";
import type { Box, Pixel, Surface, TextStyle } from "./surface.ts";

/** Draws straight onto an HTML canvas. */
export class CanvasSurface implements Surface {
  private readonly context: CanvasRenderingContext2D;

  constructor(context: Dom<"CanvasRenderingContext2D">) {
    this.context = context;
    if (!this.context?.beginPath) throw wrongType("The context", "a canvas's 2D context", context);
  }

  rectangle({ x, y, width, height }: Box, colour: string, cornerRadius = 0): void {
    this.fill(colour, (path) => path.roundRect(x, y, width, height, cornerRadius));
  }

  circle([x, y]: Pixel, radius: number, colour: string): void {
    this.fill(colour, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));
  }

  polygon(corners: readonly Pixel[], colour: string): void {
    this.fill(colour, (path) => {
      for (const corner of corners) path.lineTo(...corner);
    });
  }

  line(from: Pixel, to: Pixel, colour: string, width: number): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = "round";
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    context.stroke();
  }

  text(text: string, at: Pixel, style: TextStyle): void {
    const { context } = this;
    context.fillStyle = style.colour;
    context.font = `${style.italic ? "italic " : ""}${style.bold ? "bold " : ""}${style.size}px ${style.family}`;
    context.textAlign = style.align ?? "start";
    context.fillText(text, ...at);
  }

  part(_id: string, _shows: string, draw: () => void): void {
    draw();
  }

  private fill(colour: string, trace: (path: CanvasPath) => void): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    trace(context);
    context.fill();
  }
}
