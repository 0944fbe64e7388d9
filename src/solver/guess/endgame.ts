import { grown } from "../count/grow.ts";
import { lowestBit } from "../masks.ts";
import { FIELD_BITS, FIELD_MASK, FIELDS_PER_WORD, type Layouts, MAX_REGION, MINED } from "./layouts.ts";
import { Memo } from "./memo.ts";

const NUMBERS = (1 << MINED) - 1;
/** The lowest bit of each field. */
const UNITS = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));
/** A move is its count of safe layouts above its cell, so that moves sort by safety. */
const CELL_BITS = 7;
const CELL_MASK = (1 << CELL_BITS) - 1;
const SIZES_PER_SPLIT = MINED + 1;
/** What a call costs beyond reading its layouts, in words read. */
const CALL_WORK = 24;

/**
 * Finds the dig that wins the most layouts with perfect play from then on.
 *
 * A state is the set of layouts that still fit, and a dig splits it by the number shown. A safe cell that
 * splits the set is dug without thought. Otherwise guesses are tried safest first, skipping those that
 * cannot split it. Each is dropped as soon as even winning all of its remaining layouts would not beat the best.
 */
export class Endgame {
  /** The best cell of the latest search, as a spot, and the layouts that it wins. */
  best = 0;
  wins = 0;

  private readonly layouts: Layouts;
  private readonly memo = new Memo();
  /** Sets of layouts, moves and sizes of splits, stacked by depth. */
  private stack = new Int32Array(0);
  private top = 0;
  private work = 0;
  private breadth = 0;
  private choices: readonly number[] | undefined;
  /** For each cell, whether it can show more than one number in the latest set. */
  private readonly splits = new Int32Array(MAX_REGION);
  private readonly next = new Int32Array(SIZES_PER_SPLIT);
  private rootMove = 0;

  constructor(layouts: Layouts) {
    this.layouts = layouts;
  }

  /**
   * Searches the listed layouts, trying at most `breadth` guesses in each later state; the result is exact
   * where that is Infinity. Given `choices`, the first guess is one of those spots or the safest.
   * Returns false if it needs to read more than `budget` words.
   */
  search(budget: number, breadth: number, choices?: readonly number[]): boolean {
    const { count, stride, cells } = this.layouts;
    const depth = (cells.length + 1) * (count + MAX_REGION + SIZES_PER_SPLIT);
    if (this.stack.length < depth) this.stack = grown(this.stack, depth);
    for (let i = 0; i < count; i++) this.stack[i] = i * stride;
    this.top = count;
    this.work = budget;
    this.breadth = breadth;
    this.choices = choices;
    this.memo.clear(count);
    // Where nothing can split the set, only one layout can be won, so any cell that is safe in it will do.
    this.rootMove = 0;
    while (this.shownIn(0, this.rootMove) === MINED) this.rootMove++;
    this.wins = this.explore(0, count, (1 << stride) - 1, 0);
    this.best = cells[this.rootMove];
    return this.work >= 0;
  }

  private shownIn(row: number, cell: number): number {
    const word = this.layouts.words[row + ((cell / FIELDS_PER_WORD) | 0)];
    return lowestBit(word >> ((cell % FIELDS_PER_WORD) * FIELD_BITS));
  }

  /** The layouts that can be won in a set. Where that is at most `floor`, any bound up to `floor` will do. */
  private winsIn(first: number, size: number, liveWords: number, floor: number): number {
    if (size <= floor || size === 1) return size;
    if (size === 2) return this.canTellApart(this.stack[first], this.stack[first + 1], liveWords) ? 2 : 1;
    if (this.work < 0) return 0;
    const { memo } = this;
    const key = memo.keyOf(this.stack, first, size);
    const known = memo.recall(key, floor);
    if (known > 0) return known;
    const wins = this.explore(first, size, liveWords, floor);
    memo.store(key, wins, wins > floor);
    return wins;
  }

  private canTellApart(one: number, other: number, liveWords: number): boolean {
    const { words } = this.layouts;
    for (let rest = liveWords; rest !== 0; rest &= rest - 1) {
      const a = words[one + lowestBit(rest)];
      const b = words[other + lowestBit(rest)];
      if ((a ^ b) & ~((((a | b) >> MINED) & UNITS) * FIELD_MASK)) return true;
    }
    return false;
  }

  private explore(first: number, size: number, liveWords: number, floor: number): number {
    const { stack, splits } = this;
    const { words } = this.layouts;
    const end = first + size;
    let stillLive = 0;
    this.work -= CALL_WORK;
    for (let rest = liveWords; rest !== 0; rest &= rest - 1) {
      const word = lowestBit(rest);
      let all = 0;
      for (let i = first; i < end; i++) all |= words[stack[i] + word];
      this.work -= size;
      for (let cell = word * FIELDS_PER_WORD; all !== 0; cell++, all >>= FIELD_BITS) {
        const numbers = all & NUMBERS;
        splits[cell] = 0;
        if ((numbers & (numbers - 1)) === 0) continue;
        splits[cell] = 1;
        stillLive |= 1 << word;
        if ((all & FIELD_MASK) !== numbers) continue;
        if (first === 0) this.rootMove = cell;
        return this.tryCell(cell, first, size, stillLive | rest, floor);
      }
    }
    return stillLive === 0 ? 1 : this.tryGuesses(first, size, stillLive, floor);
  }

  /** As `winsIn`, for a set with no safe cell, once `splits` is filled in. */
  private tryGuesses(first: number, size: number, liveWords: number, floor: number): number {
    const { stack, splits } = this;
    const { words } = this.layouts;
    const end = first + size;
    const moves = this.top;
    let moveCount = 0;
    const cellCount = this.layouts.cells.length;
    for (let rest = liveWords; rest !== 0; rest &= rest - 1) {
      const word = lowestBit(rest);
      let mines0 = 0;
      let mines1 = 0;
      let mines2 = 0;
      for (let i = first; i < end; i++) {
        const bits = words[stack[i] + word] >> MINED;
        mines0 += bits & 1;
        mines1 += (bits >> FIELD_BITS) & 1;
        mines2 += bits >> (2 * FIELD_BITS);
      }
      this.work -= size;
      for (let field = 0, cell = word * FIELDS_PER_WORD; field < FIELDS_PER_WORD; field++, cell++) {
        if (cell >= cellCount || !splits[cell]) continue;
        const move = ((size - (field === 0 ? mines0 : field === 1 ? mines1 : mines2)) << CELL_BITS) | cell;
        let at = moves + moveCount++;
        for (; at > moves && stack[at - 1] < move; at--) stack[at] = stack[at - 1];
        stack[at] = move;
      }
    }
    if (first > 0 && moveCount > this.breadth) moveCount = this.breadth;
    this.top += moveCount;
    let best = floor;
    let bound = 1;
    for (let i = 0; i < moveCount; i++) {
      const safe = stack[moves + i] >> CELL_BITS;
      const cell = stack[moves + i] & CELL_MASK;
      if (first === 0 && i > 0 && this.choices?.includes(this.layouts.cells[cell]) === false) continue;
      const wins = safe <= best ? safe : this.tryCell(cell, first, size, liveWords, best);
      bound = Math.max(bound, wins);
      if (safe <= best) break;
      if (wins <= best) continue;
      best = wins;
      if (first === 0) this.rootMove = cell;
    }
    this.top = moves;
    return bound;
  }

  /** As `winsIn`, for play that starts with this cell. */
  private tryCell(cell: number, first: number, size: number, liveWords: number, floor: number): number {
    const { stack, next } = this;
    const { words } = this.layouts;
    const word = (cell / FIELDS_PER_WORD) | 0;
    const shift = (cell % FIELDS_PER_WORD) * FIELD_BITS;
    const sizes = this.top;
    const end = first + size;
    for (let number = 0; number < SIZES_PER_SPLIT; number++) stack[sizes + number] = 0;
    for (let i = first; i < end; i++) stack[sizes + lowestBit(words[stack[i] + word] >> shift)]++;
    let at = sizes + SIZES_PER_SPLIT;
    for (let number = 0; number < SIZES_PER_SPLIT; number++) {
      next[number] = at;
      at += stack[sizes + number];
    }
    for (let i = first; i < end; i++) stack[next[lowestBit(words[stack[i] + word] >> shift)]++] = stack[i];
    this.work -= 2 * size + CALL_WORK;
    this.top = at;
    let bound = size - stack[sizes + MINED];
    at = sizes + SIZES_PER_SPLIT;
    for (let number = 0; number < MINED && bound > floor; number++) {
      const part = stack[sizes + number];
      if (part > 1) bound += this.winsIn(at, part, liveWords, floor - (bound - part)) - part;
      at += part;
    }
    this.top = sizes;
    return bound;
  }
}
