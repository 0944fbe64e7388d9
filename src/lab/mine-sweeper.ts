import { Game, type GameState } from "../core/game.ts";
import { randomMinefield } from "../core/lay.ts";
import { checkLevel } from "../core/level.ts";
import { Minefield } from "../core/minefield.ts";
import { Random, type Seed } from "../core/random.ts";
import { FLAG, isOpen } from "../core/tile.ts";
import { IN_PLAY, writeRows } from "../formats/rows.ts";
import { BoardView, labTile } from "./board-view.ts";
import { fromColumns, type MineField, withSafeStart } from "./mine-field.ts";
import type { SimpleCanvas } from "./simple-canvas.ts";
import { Status } from "./status.ts";

export interface MineSweeperOptions {
  /** Whether a zero opens its neighbours. Default true. When false, a zero is drawn as 0. */
  spread?: boolean;
  /** The same seed and first dig give the same mines. */
  seed?: Seed;
}

const TEXT_PITCH = 2;

/**
 * The lab's game, which draws itself after every move. Square (i, j) is column i and row j, from (0, 0)
 * at the top left. Moves after the end do nothing, and a square off the board throws a RangeError.
 */
export class MineSweeper {
  private readonly game: Game;
  private readonly view: BoardView;
  /** Where the mines are until the first dig, so that `status` can answer from the start. */
  private readonly firstLayout: Minefield;

  /** Lays exactly `numMines` mines at random. A mine under the first dig moves elsewhere. */
  constructor(numCols: number, numRows: number, numMines: number, options?: MineSweeperOptions);
  /** Plays a copy of `mineField[i][j]`, or a board from `readMinefield`. No mine ever moves. */
  constructor(mineField: MineField | Minefield, options?: MineSweeperOptions);
  constructor(
    board: number | MineField | Minefield,
    rowsOrOptions?: number | MineSweeperOptions,
    mines?: number,
    lastOptions?: MineSweeperOptions,
  ) {
    const isRandom = typeof board === "number" || typeof rowsOrOptions === "number";
    const { spread = true, seed } = (isRandom ? lastOptions : rowsOrOptions) ?? {};
    if (isRandom) {
      const level = { cols: board as number, rows: rowsOrOptions as number, mines: mines as number };
      checkLevel(level);
      const random = new Random(seed);
      this.firstLayout = randomMinefield(level, { random });
      this.game = new Game(level, { spread, lay: (start) => withSafeStart(this.firstLayout, start, random) });
    } else {
      this.firstLayout = board instanceof Minefield ? board : fromColumns(board);
      this.game = new Game(this.firstLayout, { spread });
    }
    this.view = new BoardView(this.game, !spread);
    this.playByMouse();
  }

  get canvas(): SimpleCanvas {
    return this.view.canvas;
  }

  get numCols(): number {
    return this.game.cols;
  }

  get numRows(): number {
    return this.game.rows;
  }

  get numMines(): number {
    return this.game.mines;
  }

  /** The mines less the marks, right or wrong. It may be negative. */
  get minesRemaining(): number {
    return this.game.minesRemaining;
  }

  /** Digging every safe square wins, and digging a mine loses. */
  get state(): GameState {
    return this.game.state;
  }

  status(i: number, j: number): Status {
    const { geometry, position, minefield = this.firstLayout } = this.game;
    const tile = position.tiles[geometry.cell(i, j)];
    if (isOpen(tile)) return Status.DUG;
    if (tile === FLAG) return minefield.hasMine(i, j) ? Status.CORRECT_MARK : Status.BAD_MARK;
    return minefield.hasMine(i, j) ? Status.MINED : Status.CLEAR;
  }

  /** Opens a square. A marked or dug square stays as it is. */
  dig(i: number, j: number): void {
    if (this.game.dig(i, j)) this.view.update();
  }

  /** Puts a mark on a covered square, or takes it off. */
  mark(i: number, j: number): void {
    if (this.game.mark(i, j)) this.view.update();
  }

  /** The board as drawn: counts, `#` covered, `F` marked, and at the end `*` mine, `!` fatal, `x` bad mark. */
  toString(): string {
    const { cols, rows, position } = this.game;
    const tiles = position.tiles.map((_, cell) => labTile(this.game, cell));
    return [...writeRows({ cols, rows, tiles }, [IN_PLAY], TEXT_PITCH)].join("").trimEnd();
  }

  /** In a page, a left click digs and a right click marks. */
  private playByMouse(): void {
    const { element, width } = this.canvas;
    const play = (move: "dig" | "mark") => (event: MouseEvent) => {
      event.preventDefault();
      const scale = width / (event.target as Element).clientWidth;
      const square = this.view.squareAt(event.offsetX * scale, event.offsetY * scale);
      if (square) this[move](...square);
    };
    element?.addEventListener("click", play("dig"));
    element?.addEventListener("contextmenu", play("mark"));
  }
}
