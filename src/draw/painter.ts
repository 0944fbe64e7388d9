import { checkInteger, checkOptions, wrongType } from "../core/errors.ts";
import { checkSize, type Size } from "../core/geometry.ts";
import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from "../core/tile.ts";
import { checkLength } from "./length.ts";
import type { Pixel, Surface } from "./surface.ts";
import { THEMES } from "./theme.ts";
import { paintTile, type TileStyle } from "./tile.ts";

export interface PainterOptions extends Partial<TileStyle> {
  /** Where the board's top left corner lies on the surface. Default `[0, 0]`. */
  readonly origin?: Pixel;
}

export const DEFAULT_CELL_SIZE = 32;

const PART_NAMES: Readonly<Record<number, string>> = {
  [COVERED]: "covered",
  [FLAG]: "flag",
  [QUESTION]: "question",
  [MINE]: "mine",
  [EXPLODED]: "exploded",
  [WRONG_FLAG]: "wrong-flag",
};

/**
 * Paints a board on a surface. Each cell is a part with the id `cell-X-Y`, which shows `open`, `covered`,
 * `flag`, `question`, `mine`, `exploded` or `wrong-flag`.
 */
export class Painter {
  private readonly surface: Surface;
  private readonly size: Size;
  private readonly origin: Pixel;
  private readonly style: TileStyle;

  constructor(surface: Surface, size: Size, options: PainterOptions = {}) {
    checkSize(size);
    checkOptions(options, ["theme", "cellSize", "showZeros", "origin"]);
    const { theme = THEMES.light, cellSize = DEFAULT_CELL_SIZE, showZeros, origin = [0, 0] } = options;
    checkLength("The cell size", cellSize);
    if (!surface?.part) throw wrongType("The surface", "an SvgSurface, a CanvasSurface or the like", surface);
    if (!theme?.numbers) throw wrongType("The theme", "an object such as THEMES.dark", theme);
    if (!Number.isFinite(origin?.[0] + origin?.[1])) throw wrongType("The origin", "[x, y]", origin);
    this.surface = surface;
    this.size = size;
    this.origin = origin;
    this.style = { theme, cellSize, showZeros };
  }

  /** Paints `tile` at a cell index, hiding what was there. */
  paintCell(cell: number, tile: number): void {
    checkInteger("The cell", cell, 0, this.size.cols * this.size.rows - 1);
    checkInteger("The tile", tile, 0, WRONG_FLAG);
    const { surface, origin, style } = this;
    const x = cell % this.size.cols;
    const y = Math.floor(cell / this.size.cols);
    const corner: Pixel = [origin[0] + x * style.cellSize, origin[1] + y * style.cellSize];
    surface.part(`cell-${x}-${y}`, PART_NAMES[tile] ?? "open", () => paintTile(surface, tile, corner, style));
  }

  paintBoard(tileOf: (cell: number) => number): void {
    const cellCount = this.size.cols * this.size.rows;
    for (let cell = 0; cell < cellCount; cell++) this.paintCell(cell, tileOf(cell));
  }
}
