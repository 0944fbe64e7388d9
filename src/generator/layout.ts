import type { Point } from "../core/geometry.ts";
import { scatter } from "../core/lay.ts";
import { Minefield } from "../core/minefield.ts";
import type { Random } from "../core/random.ts";
import { MINE } from "../core/tile.ts";
import type { Lattice } from "../solver/lattice.ts";

// A spot holds one of these. Walls add nothing to the low bits of a sum, which count the mines.
export const FREE = 0;
export const MINED = 1;
const OUTSIDE = 16;

/** Mines on the solver's lattice. Unlike a `Minefield` it can change, and works out a number only when asked. */
export class Layout {
  readonly lattice: Lattice;
  readonly spots: Uint8Array;
  private readonly cells: Uint8Array;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
    this.spots = new Uint8Array(lattice.length).fill(OUTSIDE);
    this.cells = new Uint8Array(lattice.cols * lattice.rows);
  }

  /** Lays the mines afresh, uniformly among the cells outside `zone`. */
  scatter(mines: number, zone: readonly number[], random: Random): void {
    scatter(this.cells, mines, zone, random);
    this.copyCellsToSpots();
  }

  load({ tiles }: Minefield): void {
    for (let cell = 0; cell < tiles.length; cell++) this.cells[cell] = tiles[cell] === MINE ? MINED : FREE;
    this.copyCellsToSpots();
  }

  toMinefield(start: Point): Minefield {
    const { cells, spots, lattice } = this;
    const { cols, rows } = lattice;
    for (let y = 0, cell = 0; y < rows; y++) {
      for (let spot = lattice.spotAt(0, y), end = spot + cols; spot < end; ) cells[cell++] = spots[spot++];
    }
    return new Minefield(lattice, cells, start);
  }

  /** The number of mines around a spot. */
  numberAt(spot: number): number {
    return this.sumAround(spot) & (OUTSIDE - 1);
  }

  isOnRim(spot: number): boolean {
    return this.sumAround(spot) >= OUTSIDE;
  }

  private sumAround(spot: number): number {
    const { spots } = this;
    const above = spot - this.lattice.width;
    const below = spot + this.lattice.width;
    const top = spots[above - 1] + spots[above] + spots[above + 1];
    const bottom = spots[below - 1] + spots[below] + spots[below + 1];
    return top + spots[spot - 1] + spots[spot + 1] + bottom;
  }

  private copyCellsToSpots(): void {
    const { cells, spots, lattice } = this;
    const { cols, rows } = lattice;
    for (let y = 0, cell = 0; y < rows; y++) {
      for (let spot = lattice.spotAt(0, y), end = spot + cols; spot < end; ) spots[spot++] = cells[cell++];
    }
  }
}
