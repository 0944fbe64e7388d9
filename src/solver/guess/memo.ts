const MIN_SLOT_BITS = 6;
const MAX_SLOT_BITS = 20;
/** A search meets up to about 2^this sets for each layout. */
const SLOTS_PER_LAYOUT_BITS = 4;
const WORD_BITS = 32;
const FIRST_MIX = 0x9e3779b1 | 0;
const SECOND_MIX = 0x85ebca6b | 0;
const FOLD = 15;
/** A key has 32 + 21 bits, all that a double holds exactly. */
const HIGH_BITS = 21;

/** What a search has learnt about sets of layouts, by a 53-bit hash of each. A new set replaces an old one. */
export class Memo {
  private keys = new Float64Array(0);
  /** The wins, or minus a bound on them. */
  private wins = new Int32Array(0);
  private mask = 0;

  clear(layouts: number): void {
    const bits = WORD_BITS - Math.clz32(layouts) + SLOTS_PER_LAYOUT_BITS;
    const slots = 1 << Math.min(Math.max(bits, MIN_SLOT_BITS), MAX_SLOT_BITS);
    if (this.keys.length < slots) {
      this.keys = new Float64Array(slots);
      this.wins = new Int32Array(slots);
    }
    this.wins.fill(0, 0, slots);
    this.mask = slots - 1;
  }

  /** Splitting keeps layouts in order, so a set is always the same list. */
  keyOf(list: Int32Array, first: number, size: number): number {
    let low = size;
    let high = size;
    for (let i = first; i < first + size; i++) {
      low = Math.imul(low ^ list[i], FIRST_MIX);
      low ^= low >>> FOLD;
      high = Math.imul(high + low, SECOND_MIX);
    }
    return (high >>> (WORD_BITS - HIGH_BITS)) * 2 ** WORD_BITS + (low >>> 0);
  }

  /** The wins of a set, or a bound on them that is at most `floor`, or else 0. */
  recall(key: number, floor: number): number {
    const slot = key & this.mask;
    if (this.keys[slot] !== key) return 0;
    const wins = this.wins[slot];
    return wins >= 0 ? wins : -wins <= floor ? -wins : 0;
  }

  store(key: number, wins: number, exact: boolean): void {
    const slot = key & this.mask;
    this.keys[slot] = key;
    this.wins[slot] = exact ? wins : -wins;
  }
}
