import type { Game } from "../core/game.ts";
import type { Point } from "../core/geometry.ts";
import { COVERED, FLAG, MINE } from "../core/tile.ts";
import { DEFAULT_CELL_SIZE, Painter, type PainterOptions } from "../draw/painter.ts";
import type { Surface } from "../draw/surface.ts";
import { SvgSurface } from "../draw/svg-surface.ts";
import { THEMES } from "../draw/theme.ts";
import { checkSvgSize } from "../formats/svg.ts";
import { SimpleCanvas } from "./simple-canvas.ts";

const THEME = THEMES.classic;
const BACKGROUND = "white";
// Lengths are in pixels.
const MARGIN = 12;
const HEADER = { height: 44, baseline: 29, fontSize: 16 } as const;
/** Room for the counter and the message side by side. */
const LEAST_WIDTH = 360;
/** Squares shrink to keep a board within this, down to `SMALLEST_CELL`. */
const LONGEST_SIDE = 4096;
const SMALLEST_CELL = 8;
const MESSAGES = {
  won: { text: "Congratulations, you win!", colour: "#007b00" },
  lost: { text: "Boom! You hit a mine.", colour: "#c00000" },
} as const;

/** The tile that the lab shows. Unlike the game's, a win shows the mines instead of flagging them. */
export function labTile(game: Game, cell: number): number {
  const tile = game.shownTile(cell);
  return tile === FLAG && game.state === "won" ? MINE : tile;
}

/** Keeps a canvas in step with a game, drawing only what changes. */
export class BoardView {
  readonly canvas: SimpleCanvas;
  private readonly game: Game;
  private readonly style: Required<PainterOptions>;

  constructor(game: Game, showZeros: boolean) {
    const { cols, rows } = game;
    const fitting = Math.floor(LONGEST_SIDE / Math.max(cols, rows));
    const cellSize = Math.max(SMALLEST_CELL, Math.min(DEFAULT_CELL_SIZE, fitting));
    const width = Math.max(LEAST_WIDTH, cols * cellSize + 2 * MARGIN);
    const origin = [(width - cols * cellSize) >> 1, HEADER.height] as const;
    this.game = game;
    this.style = { theme: THEME, cellSize, showZeros, origin };
    this.canvas = new SimpleCanvas(
      "Minesweeper",
      width,
      HEADER.height + rows * cellSize + MARGIN,
      BACKGROUND,
    );
    this.canvas.draw((surface) => {
      if (surface instanceof SvgSurface) checkSvgSize(game);
      this.painterOn(surface).paintBoard(() => COVERED);
    });
    this.update();
  }

  /** Draws the latest move. */
  update(): void {
    const { game, canvas } = this;
    // Copied, because an SVG is drawn only when it is asked for.
    const cells = game.state === "playing" ? game.changed.slice() : this.cellsAtTheEnd();
    const tiles = new Uint8Array(cells.length);
    for (let i = 0; i < cells.length; i++) tiles[i] = labTile(game, cells[i]);
    const { minesRemaining, state } = game;
    canvas.draw((surface) => {
      const painter = this.painterOn(surface);
      for (let i = 0; i < cells.length; i++) painter.paintCell(cells[i], tiles[i]);
      surface.part("header", state, () => this.drawHeader(surface, minesRemaining, state));
    });
    canvas.repaint();
  }

  /** The square under a point of the canvas, if there is one. */
  squareAt(px: number, py: number): Point | undefined {
    const { origin, cellSize } = this.style;
    const square = [
      Math.floor((px - origin[0]) / cellSize),
      Math.floor((py - origin[1]) / cellSize),
    ] as const;
    return this.game.geometry.contains(...square) ? square : undefined;
  }

  /** The last move's cells, and the mines and wrong flags that the end uncovers. */
  private cellsAtTheEnd(): Int32Array {
    const { game } = this;
    const { tiles } = game.position;
    const uncovered: number[] = [];
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] >= COVERED && labTile(game, cell) !== tiles[cell]) uncovered.push(cell);
    }
    const cells = new Int32Array(game.changed.length + uncovered.length);
    cells.set(game.changed);
    cells.set(uncovered, game.changed.length);
    return cells;
  }

  private painterOn(surface: Surface): Painter {
    return new Painter(surface, this.game, this.style);
  }

  private drawHeader(surface: Surface, minesRemaining: number, state: Game["state"]): void {
    const { width } = this.canvas;
    const font = { family: THEME.fontFamily, size: HEADER.fontSize, bold: true };
    surface.rectangle({ x: 0, y: 0, width, height: HEADER.height }, BACKGROUND);
    surface.text(`Mines: ${minesRemaining}`, [MARGIN, HEADER.baseline], { ...font, colour: THEME.ink });
    if (state === "playing") return;
    const { text, colour } = MESSAGES[state];
    surface.text(text, [width - MARGIN, HEADER.baseline], { ...font, colour, align: "end" });
  }
}
