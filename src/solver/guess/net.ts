/** A network's shape, inputs first, and its weights: for each unit in turn, a bias and one for each input. */
export interface NetWeights {
  readonly sizes: readonly number[];
  readonly weights: readonly number[];
}

/** The slope of a hidden unit below zero. It keeps units from dying in training. */
export const LEAK = 0.05;

/** Hidden layers hold a multiple of this many units, which share each read of an input. */
const UNITS_AT_ONCE = 4;

/** The larger of `sum` and `LEAK * sum`, without a branch that could not be predicted. */
function activate(sum: number): number {
  return ((1 + LEAK) / 2) * sum + ((1 - LEAK) / 2) * Math.abs(sum);
}

/**
 * A small feed-forward network with one output. `put` its inputs in order, then `run`.
 *
 * Inputs are scaled to lie roughly from 0 to 1, which speeds up training. The scales mean nothing in
 * themselves, since the weights make up for them, so changing any input calls for `npm run train`.
 */
export class Net {
  readonly sizes: readonly number[];
  readonly weights: Float64Array;
  /** Every layer's values from the latest run, inputs first. */
  readonly values: Float64Array;
  private next = 0;

  constructor({ sizes, weights }: NetWeights) {
    this.sizes = sizes;
    this.weights = Float64Array.from(weights);
    this.values = new Float64Array(sizes.reduce((sum, size) => sum + size));
  }

  /** Makes this the next input to be put. Those before it stay as they are. */
  seek(input: number): void {
    this.next = input;
  }

  put(value: number): void {
    this.values[this.next++] = value;
  }

  run(): number {
    const { sizes, weights, values } = this;
    let first = 0;
    let at = 0;
    for (let layer = 1; layer < sizes.length - 1; layer++) {
      const end = first + sizes[layer - 1];
      const row = sizes[layer - 1] + 1;
      for (let unit = end; unit < end + sizes[layer]; unit += UNITS_AT_ONCE, at += UNITS_AT_ONCE * row) {
        let a = weights[at];
        let b = weights[at + row];
        let c = weights[at + 2 * row];
        let d = weights[at + 3 * row];
        for (let i = first, w = at + 1; i < end; i++, w++) {
          const value = values[i];
          a += weights[w] * value;
          b += weights[w + row] * value;
          c += weights[w + 2 * row] * value;
          d += weights[w + 3 * row] * value;
        }
        values[unit] = activate(a);
        values[unit + 1] = activate(b);
        values[unit + 2] = activate(c);
        values[unit + 3] = activate(d);
      }
      first = end;
    }
    let sum = weights[at++];
    for (let i = first; at < weights.length; i++) sum += weights[at++] * values[i];
    return sum;
  }
}

/** Squeezes an amount into the range 0 to 1, with `half` in the middle, so that huge boards look like large ones. */
export function squeeze(amount: number, half: number): number {
  return amount / (amount + half);
}
