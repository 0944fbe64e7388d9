const WORD_SHIFT = 5;
const WORD_MASK = 31;

/**
 * A set of small whole numbers that knows its least. Each layer holds one bit for each word of the layer
 * below, so every operation touches one word a layer: six at most.
 */
export class RankSet {
  private readonly layers: Int32Array[] = [];

  /** Members run from 0 up to but excluding `limit`. */
  constructor(limit: number) {
    let words = limit;
    do {
      words = (words + WORD_MASK) >> WORD_SHIFT;
      this.layers.push(new Int32Array(words));
    } while (words > 1);
  }

  add(member: number): void {
    for (let depth = 0, bit = member; depth < this.layers.length; depth++, bit >>= WORD_SHIFT) {
      const layer = this.layers[depth];
      const before = layer[bit >> WORD_SHIFT];
      layer[bit >> WORD_SHIFT] = before | (1 << (bit & WORD_MASK));
      if (before !== 0) return;
    }
  }

  delete(member: number): void {
    for (let depth = 0, bit = member; depth < this.layers.length; depth++, bit >>= WORD_SHIFT) {
      const layer = this.layers[depth];
      layer[bit >> WORD_SHIFT] &= ~(1 << (bit & WORD_MASK));
      if (layer[bit >> WORD_SHIFT] !== 0) return;
    }
  }

  /** The least member, or -1 if there is none. */
  least(): number {
    let index = 0;
    for (let depth = this.layers.length - 1; depth >= 0; depth--) {
      const word = this.layers[depth][index];
      if (word === 0) return -1;
      index = (index << WORD_SHIFT) + WORD_MASK - Math.clz32(word & -word);
    }
    return index;
  }
}
