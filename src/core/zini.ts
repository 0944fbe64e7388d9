import { type Geometry, MAX_NEIGHBOURS } from "./geometry.ts";
import type { Minefield } from "./minefield.ts";
import { RankSet } from "./rank-set.ts";
import { cellRoles, forEachGroup, ISLAND, ZERO } from "./roles.ts";
import { MINE } from "./tile.ts";

/** No block of nine cells saves more clicks than this. */
const TOP_PREMIUM = MAX_NEIGHBOURS;
/** A covered cell costs a dig and a chord, besides its flags. */
const DIG_AND_CHORD = 2;

/**
 * ZiNi's greedy player, who knows every mine. A cell's premium is the clicks saved by chording there: the
 * openings and island cells that it would open, less the clicks that it takes. The player takes the highest
 * premium, first in column order. A click changes premiums only nearby, so they are kept up to date in a
 * queue instead of being scanned for, and the whole game is linear in the cells.
 */
class GreedyPlayer {
  private clicks = 0;
  private readonly geometry: Geometry;
  private readonly tiles: Uint8Array;
  private readonly roles: Uint8Array;
  private readonly human: boolean;
  /** Whether a safe cell is open, or a mine flagged. */
  private readonly done: Uint8Array;
  private readonly premiums: Int8Array;
  /** For each zero, its opening's index; an opening lists its zeros and its border, each once. */
  private readonly openingOf: Int32Array;
  private readonly openings: number[][] = [];
  private readonly queue: RankSet;

  constructor(minefield: Minefield, human: boolean) {
    this.roles = cellRoles(minefield);
    const { geometry, tiles } = minefield;
    this.geometry = geometry;
    this.tiles = tiles;
    this.human = human;
    this.done = new Uint8Array(tiles.length);
    this.premiums = new Int8Array(tiles.length);
    this.openingOf = new Int32Array(tiles.length).fill(-1);
    this.queue = new RankSet((TOP_PREMIUM + 1) * tiles.length);
    forEachGroup(geometry, this.roles, ZERO, (zeros) => this.addOpening(zeros));
    for (let cell = 0; cell < tiles.length; cell++) {
      let premium = this.premiums[cell] - tiles[cell] - DIG_AND_CHORD + Number(this.roles[cell] === ISLAND);
      for (const step of geometry.steps(cell)) premium += Number(this.roles[cell + step] === ISLAND);
      this.premiums[cell] = premium;
      if (this.isCandidate(cell)) this.queue.add(this.rank(cell));
    }
  }

  play(): number {
    const { cols, rows, cellCount } = this.geometry;
    const inColumnOrder = (place: number): number => (place % rows) * cols + Math.floor(place / rows);
    if (this.human) for (const [zero] of this.openings) this.dig(zero);
    for (let place = 0; place < cellCount; ) {
      const best = this.queue.least();
      if (best >= 0) {
        this.chord(inColumnOrder(best % cellCount));
      } else {
        const cell = inColumnOrder(place++);
        if (this.roles[cell] === ZERO || this.roles[cell] === ISLAND) this.dig(cell);
      }
    }
    return this.clicks;
  }

  private addOpening(zeros: Int32Array): void {
    const index = this.openings.length;
    const cells = Array.from(zeros);
    for (const zero of zeros) {
      this.openingOf[zero] = index;
      for (const step of this.geometry.steps(zero)) {
        if (this.tiles[zero + step] === 0 || this.openingOf[zero + step] === index) continue;
        // On a border cell the index only notes that this opening has listed it.
        this.openingOf[zero + step] = index;
        cells.push(zero + step);
      }
    }
    for (const cell of cells) this.premiums[cell]++;
    this.openings.push(cells);
  }

  private isCandidate(cell: number): boolean {
    return this.premiums[cell] >= 0 && this.tiles[cell] !== MINE && (!this.human || this.done[cell] === 1);
  }

  /** Lower for a higher premium, then for an earlier place in column order. */
  private rank(cell: number): number {
    const { cols, rows, cellCount } = this.geometry;
    return (TOP_PREMIUM - this.premiums[cell]) * cellCount + (cell % cols) * rows + Math.floor(cell / cols);
  }

  private adjust(cell: number, change: number): void {
    if (this.isCandidate(cell)) this.queue.delete(this.rank(cell));
    this.premiums[cell] += change;
    if (this.isCandidate(cell)) this.queue.add(this.rank(cell));
  }

  private dig(cell: number): void {
    if (this.done[cell]) return;
    this.clicks++;
    this.open(cell);
  }

  private chord(cell: number): void {
    this.dig(cell);
    this.clicks++;
    for (const step of this.geometry.steps(cell)) {
      const other = cell + step;
      if (this.done[other]) continue;
      if (this.tiles[other] === MINE) this.flag(other);
      else this.open(other);
    }
  }

  private flag(mine: number): void {
    this.clicks++;
    this.done[mine] = 1;
    for (const step of this.geometry.steps(mine)) this.adjust(mine + step, 1);
  }

  private open(cell: number): void {
    if (this.roles[cell] === ZERO) {
      for (const member of this.openings[this.openingOf[cell]]) {
        this.reveal(member);
        this.adjust(member, -1);
      }
      return;
    }
    this.reveal(cell);
    if (this.roles[cell] !== ISLAND) return;
    this.adjust(cell, -1);
    for (const step of this.geometry.steps(cell)) this.adjust(cell + step, -1);
  }

  private reveal(cell: number): void {
    if (this.done[cell]) return;
    this.done[cell] = 1;
    this.adjust(cell, 1);
  }
}

/** ZiNi: a greedy estimate of the fewest clicks that clear the board with flags and chords. */
export function zini(minefield: Minefield): number {
  return new GreedyPlayer(minefield, false).play();
}

/** ZiNi for a player who clicks every opening first, and then chords only on cells already open. */
export function humanZini(minefield: Minefield): number {
  return new GreedyPlayer(minefield, true).play();
}
