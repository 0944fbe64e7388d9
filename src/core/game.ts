import { checkFunction, checkOptions } from "./errors.ts";
import { Geometry, type Point } from "./geometry.ts";
import { Journal } from "./journal.ts";
import { randomMinefield } from "./lay.ts";
import type { Level } from "./level.ts";
import { checkBoard, checkMinefield, Minefield } from "./minefield.ts";
import type { Position } from "./position.ts";
import { COVERED, EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "./tile.ts";

export type GameState = "playing" | "won" | "lost";

export interface GameOptions {
  /** Lays the mines at the first dig, for a game made from a level. By default that dig is merely safe. */
  lay?: (start: Point) => Minefield;
  /** Whether a zero opens its neighbours. Default true. */
  spread?: boolean;
  /** Whether marking a flag turns it into a question mark. Default false. */
  questionMarks?: boolean;
}

function isDiggable(tile: number): boolean {
  return tile === COVERED || tile === QUESTION;
}

/**
 * The rules. Each move returns whether it changed the board, does nothing once the game is over, and
 * throws a RangeError off the board.
 */
export class Game implements Level {
  readonly geometry: Geometry;
  readonly cols: number;
  readonly rows: number;
  readonly mines: number;
  /** What the player sees. It is live: copy its tiles to keep a moment. A dug mine stays covered in it. */
  readonly position: Position;
  questionMarks: boolean;

  private laid: Minefield | undefined;
  private readonly lay: (start: Point) => Minefield;
  private readonly spread: boolean;
  private readonly tiles: Uint8Array;
  private readonly journal: Journal;
  /** More than one when a chord digs several mines. */
  private readonly exploded: number[] = [];
  private flags = 0;
  private opened = 0;

  /** A minefield is played as it is; a level gets its mines at the first dig. */
  constructor(board: Minefield | Level, options: GameOptions = {}) {
    checkBoard(board);
    checkOptions(options, ["lay", "spread", "questionMarks"]);
    if (board instanceof Minefield) this.laid = board;
    const { cols, rows, mines } = board;
    this.geometry = Geometry.of(board);
    this.cols = cols;
    this.rows = rows;
    this.mines = mines;
    this.tiles = new Uint8Array(cols * rows).fill(COVERED);
    this.position = { cols, rows, mines, tiles: this.tiles };
    this.journal = new Journal(this.tiles);
    this.lay = options.lay ?? ((start) => randomMinefield(this, { start }));
    checkFunction("The option lay", this.lay);
    this.spread = options.spread ?? true;
    this.questionMarks = options.questionMarks ?? false;
  }

  /** The mines, once laid. They stay where they are through any undo. */
  get minefield(): Minefield | undefined {
    return this.laid;
  }

  get state(): GameState {
    if (this.exploded.length > 0) return "lost";
    return this.opened === this.tiles.length - this.mines ? "won" : "playing";
  }

  get openCount(): number {
    return this.opened;
  }

  /** Mines minus flags, which may be negative. */
  get minesRemaining(): number {
    return this.mines - this.flags;
  }

  /** The counter as a player sees it: a win flags the remaining mines. */
  get counter(): number {
    return this.state === "won" ? 0 : this.minesRemaining;
  }

  /** The cells that the latest move or undo changed, valid until the next. The end of a game changes more. */
  get changed(): Int32Array {
    return this.journal.latest;
  }

  get canUndo(): boolean {
    return this.journal.canUndo;
  }

  /** The tile to show at a cell index: the position's while playing, with the mines added at the end. */
  shownTile(cell: number): number {
    this.geometry.checkIndex(cell);
    const tile = this.tiles[cell];
    const { state } = this;
    if (state === "playing" || isOpen(tile)) return tile;
    if (state === "won") return FLAG;
    if (this.laid?.tiles[cell] !== MINE) return tile === FLAG ? WRONG_FLAG : tile;
    if (tile === FLAG) return FLAG;
    return this.exploded.includes(cell) ? EXPLODED : MINE;
  }

  dig(x: number, y: number): boolean {
    const cell = this.geometry.cell(x, y);
    if (!this.beginMove() || !isDiggable(this.tiles[cell])) return false;
    this.laid ??= this.layFrom([x, y]);
    this.open(cell, this.laid.tiles);
    return this.journal.commit();
  }

  /** Covered, then a flag, then a question mark if those are on, then covered again. */
  mark(x: number, y: number): boolean {
    const cell = this.geometry.cell(x, y);
    const tile = this.tiles[cell];
    if (!this.beginMove() || isOpen(tile)) return false;
    const afterFlag = this.questionMarks ? QUESTION : COVERED;
    const next = tile === COVERED ? FLAG : tile === FLAG ? afterFlag : COVERED;
    this.flags += Number(next === FLAG) - Number(tile === FLAG);
    this.journal.write(cell, next);
    return this.journal.commit();
  }

  /** Digs around an open number that has exactly that many flags beside it. */
  chord(x: number, y: number): boolean {
    const cell = this.geometry.cell(x, y);
    const { tiles, laid } = this;
    if (!this.beginMove() || !laid) return false;
    const around = this.geometry.neighbours(cell);
    if (around.filter((other) => tiles[other] === FLAG).length !== tiles[cell]) return false;
    if (!around.some((other) => isDiggable(tiles[other]))) return false;
    for (const other of around) {
      if (isDiggable(tiles[other])) this.open(other, laid.tiles);
    }
    return this.journal.commit();
  }

  /** Takes back the latest move that changed the board, even one that ended the game. */
  undo(): boolean {
    this.exploded.length = 0;
    return this.journal.undo((undone, restored) => {
      this.flags += Number(restored === FLAG) - Number(undone === FLAG);
      this.opened -= Number(isOpen(undone));
    });
  }

  private layFrom(start: Point): Minefield {
    const minefield = this.lay(start);
    checkMinefield(minefield, this);
    return minefield;
  }

  private beginMove(): boolean {
    this.journal.begin();
    return this.state === "playing";
  }

  private open(cell: number, field: Uint8Array): void {
    if (field[cell] === MINE) {
      this.exploded.push(cell);
      this.journal.write(cell, this.tiles[cell]);
    } else if (field[cell] === 0 && this.spread) {
      this.openZeros(cell, field);
    } else {
      this.reveal(cell, field);
    }
  }

  private reveal(cell: number, field: Uint8Array): void {
    this.journal.write(cell, field[cell]);
    this.opened++;
  }

  /** Fills a run of zeros at a time, which reads each cell about three times instead of eight. */
  private openZeros(first: number, field: Uint8Array): void {
    const { tiles, cols } = this;
    const seeds = [first];
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (isOpen(tiles[seed])) continue;
      const rowStart = seed - (seed % cols);
      const rowEnd = rowStart + cols - 1;
      let left = seed;
      let right = seed;
      while (left > rowStart && field[left] === 0 && isDiggable(tiles[left])) left--;
      while (right < rowEnd && field[right] === 0 && isDiggable(tiles[right])) right++;
      for (let cell = left; cell <= right; cell++) {
        if (isDiggable(tiles[cell])) this.reveal(cell, field);
      }
      if (rowStart > 0) this.openBeside(left - cols, right - cols, field, seeds);
      if (rowEnd + 1 < tiles.length) this.openBeside(left + cols, right + cols, field, seeds);
    }
  }

  /** Opens the numbers in a span above or below a run, and seeds each run of zeros in it. */
  private openBeside(left: number, right: number, field: Uint8Array, seeds: number[]): void {
    const { tiles } = this;
    let seeded = false;
    for (let cell = left; cell <= right; cell++) {
      if (!isDiggable(tiles[cell])) {
        seeded = false;
      } else if (field[cell] !== 0) {
        this.reveal(cell, field);
        seeded = false;
      } else if (!seeded) {
        seeds.push(cell);
        seeded = true;
      }
    }
  }
}
