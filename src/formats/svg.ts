import { MinesweeperError } from "../core/errors.ts";
import type { Size } from "../core/geometry.ts";
import type { Minefield } from "../core/minefield.ts";
import { DEFAULT_CELL_SIZE, Painter } from "../draw/painter.ts";
import { SvgSurface } from "../draw/svg-surface.ts";

/** This many cells already make a picture of about 100 MB. */
const MAX_SVG_CELLS = 250_000;

export function checkSvgSize({ cols, rows }: Size): void {
  if (cols * rows <= MAX_SVG_CELLS) return;
  throw new MinesweeperError(
    "too-large",
    `A picture holds at most 250,000 cells, and ${cols}x${rows} has more.`,
  );
}

/** A picture of the board with every mine and count showing. */
export function writeSvg(minefield: Minefield): string {
  const { cols, rows, mines, tiles } = minefield;
  checkSvgSize(minefield);
  const title = `Minesweeper board, ${cols} by ${rows}, mines: ${mines}`;
  const surface = new SvgSurface(cols * DEFAULT_CELL_SIZE, rows * DEFAULT_CELL_SIZE, title);
  new Painter(surface, minefield).paintBoard((cell) => tiles[cell]);
  return String(surface);
}
