import { COVERED, EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "../core/tile.ts";
import type { Pixel, Surface } from "./surface.ts";
import type { Theme } from "./theme.ts";

export interface TileStyle {
  readonly theme: Theme;
  /** The side of a cell, in pixels. */
  readonly cellSize: number;
  /** Whether an open zero is drawn as 0 instead of blank. */
  readonly showZeros?: boolean;
}

// Lengths and points here are shares of a cell's side.
const GAP = 0.055;
const EDGE = 0.07;
const GLYPH = { size: 0.64, baseline: [0.5, 0.725] } as const;
const POLE = { top: [0.36, 0.22], foot: [0.36, 0.72], width: 0.075 } as const;
const PENNANT: readonly Pixel[] = [
  [0.39, 0.19],
  [0.78, 0.37],
  [0.39, 0.55],
];
const CENTRE: Pixel = [0.5, 0.5];
const BOMB = { radius: 0.215, reach: 0.28, spikeWidth: 0.08, spikePairs: 4 } as const;
const GLEAM = { centre: [0.43, 0.43], radius: 0.055 } as const;
const CROSS = { reach: 0.37, width: 0.08 } as const;
const DIAGONAL = Math.PI / 4;

/** Draws in one cell, in shares of its side. */
class Brush {
  private readonly surface: Surface;
  private readonly theme: Theme;
  private readonly side: number;
  private readonly corner: Pixel;
  /** Whole pixels, so that edges stay sharp. */
  private readonly gap: number;

  constructor(surface: Surface, corner: Pixel, { theme, cellSize }: TileStyle) {
    this.surface = surface;
    this.theme = theme;
    this.side = cellSize;
    this.corner = corner;
    this.gap = Math.max(1, Math.round(cellSize * GAP));
  }

  ground(): void {
    const [x, y] = this.corner;
    this.surface.rectangle({ x, y, width: this.side, height: this.side }, this.theme.ground);
  }

  plate(colour: string, raisedBy = 0): void {
    const [x, y] = this.corner;
    const inset = this.gap >> 1;
    const width = this.side - this.gap;
    const box = { x: x + inset, y: y + inset, width, height: width - raisedBy };
    this.surface.rectangle(box, colour, this.side * this.theme.rounding);
  }

  cover(): void {
    this.plate(this.theme.edge);
    this.plate(this.theme.covered, Math.round(this.side * EDGE));
  }

  glyph(text: string, colour: string): void {
    const font = { family: this.theme.fontFamily, size: this.side * GLYPH.size, bold: true };
    this.surface.text(text, this.at(GLYPH.baseline), { ...font, colour, align: "center" });
  }

  flag(): void {
    const pennant = PENNANT.map((corner) => this.at(corner));
    this.surface.polygon(pennant, this.theme.flag);
    this.surface.line(this.at(POLE.top), this.at(POLE.foot), this.theme.ink, this.side * POLE.width);
  }

  mine(): void {
    for (let pair = 0; pair < BOMB.spikePairs; pair++)
      this.stroke(pair * DIAGONAL, BOMB.reach, BOMB.spikeWidth);
    this.surface.circle(this.at(CENTRE), this.side * BOMB.radius, this.theme.ink);
    this.surface.circle(this.at(GLEAM.centre), this.side * GLEAM.radius, this.theme.gleam);
  }

  cross(): void {
    for (const angle of [DIAGONAL, -DIAGONAL]) this.stroke(angle, CROSS.reach, CROSS.width);
  }

  /** A line through the centre. */
  private stroke(angle: number, reach: number, width: number): void {
    const end = (length: number) =>
      this.at([CENTRE[0] + length * Math.cos(angle), CENTRE[1] + length * Math.sin(angle)]);
    this.surface.line(end(-reach), end(reach), this.theme.ink, this.side * width);
  }

  private at([x, y]: Pixel): Pixel {
    const offCentre = (this.gap % 2) / 2;
    return [this.corner[0] + x * this.side - offCentre, this.corner[1] + y * this.side - offCentre];
  }
}

/** Paints one tile over the whole of the cell whose top left corner is given. */
export function paintTile(surface: Surface, tile: number, corner: Pixel, style: TileStyle): void {
  const { theme } = style;
  const brush = new Brush(surface, corner, style);
  brush.ground();
  if (tile === COVERED || tile === FLAG || tile === QUESTION) brush.cover();
  else brush.plate(tile === EXPLODED ? theme.exploded : theme.open);

  if (isOpen(tile) && (tile > 0 || style.showZeros)) brush.glyph(String(tile), theme.numbers[tile]);
  if (tile === QUESTION) brush.glyph("?", theme.ink);
  if (tile === FLAG || tile === WRONG_FLAG) brush.flag();
  if (tile === WRONG_FLAG) brush.cross();
  if (tile === MINE || tile === EXPLODED) brush.mine();
}
