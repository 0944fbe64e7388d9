import { COVERED } from "../../core/tile.ts";
import { CanvasSurface } from "../../draw/canvas-surface.ts";
import type { Surface } from "../../draw/surface.ts";
import { THEMES } from "../../draw/theme.ts";
import { paintTile } from "../../draw/tile.ts";
import { CERTAIN, FIRST_CHANCE } from "./look.ts";

export type Scheme = "light" | "dark";

/**
 * A chance tints its cover along a ramp in OKLCH, from the cover's own blue to red. The ramp starts slowly,
 * so the many ordinary cells stay calm and the risky ones stand out. A safe cell is green.
 */
const HUES = { safe: 158, least: 266, most: 378 } as const;
const RAMP_POWER = 1.5;
const TINTS = {
  light: { lightness: 0.87, darkening: 0.12, chroma: 0.055, deepening: 0.095, safe: 0.86 },
  dark: { lightness: 0.42, darkening: -0.08, chroma: 0.085, deepening: 0.085, safe: 0.5 },
} as const;
const SAFE_CHROMA = 0.12;
const EDGE_SHADE = 0.08;
// Shares of a cell's side.
const LABEL = { size: 0.43, certainSize: 0.38, baseline: 0.6 } as const;

function paintChance(surface: Surface, percent: number, side: number, scheme: Scheme): void {
  const tint = TINTS[scheme];
  const share = (percent / CERTAIN) ** RAMP_POWER;
  const [lightness, chroma, hue] =
    percent === 0
      ? [tint.safe, SAFE_CHROMA, HUES.safe]
      : [
          tint.lightness - share * tint.darkening,
          tint.chroma + share * tint.deepening,
          HUES.least + share * (HUES.most - HUES.least),
        ];
  const shade = (by: number) => `oklch(${lightness - by} ${chroma} ${hue})`;
  const theme = { ...THEMES[scheme], covered: shade(0), edge: shade(EDGE_SHADE) };
  paintTile(surface, COVERED, [0, 0], { theme, cellSize: side });
  surface.text(String(percent), [side / 2, side * LABEL.baseline], {
    colour: theme.ink,
    family: theme.fontFamily,
    size: side * (percent === CERTAIN ? LABEL.certainSize : LABEL.size),
    bold: percent === 0 || percent === CERTAIN,
    align: "center",
  });
}

/** Each look is painted once and then copied, which costs far less than its shapes. */
export class Sprites {
  readonly side: number;
  readonly scheme: Scheme;
  private readonly painted: HTMLCanvasElement[] = [];

  constructor(side: number, scheme: Scheme) {
    this.side = side;
    this.scheme = scheme;
  }

  of(look: number): HTMLCanvasElement {
    this.painted[look] ??= this.paint(look);
    return this.painted[look];
  }

  private paint(look: number): HTMLCanvasElement {
    const { side, scheme } = this;
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const surface = new CanvasSurface(canvas.getContext("2d") as CanvasRenderingContext2D);
    if (look >= FIRST_CHANCE) paintChance(surface, look - FIRST_CHANCE, side, scheme);
    else paintTile(surface, look, [0, 0], { theme: THEMES[scheme], cellSize: side });
    return canvas;
  }
}
