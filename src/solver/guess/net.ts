/** A network's shape, inputs first, and its weights: for each unit in turn, a bias and one for each input. */
export interface NetWeights {
  readonly sizes: readonly number[];
  readonly weights: readonly number[];
}

/** The slope of a hidden unit below zero. It keeps units from dying in training. */
export const LEAK = 0.05;

/** A small feed-forward network with one output. Fill `inputs`, then `run`. */
export class Net {
  readonly sizes: readonly number[];
  readonly weights: Float64Array;
  /** Every layer's values from the latest run, inputs first. */
  readonly inputs: Float64Array;

  constructor({ sizes, weights }: NetWeights) {
    this.sizes = sizes;
    this.weights = Float64Array.from(weights);
    this.inputs = new Float64Array(sizes.reduce((sum, size) => sum + size));
  }

  run(): number {
    const { sizes, weights, inputs: values } = this;
    let sum = 0;
    for (let layer = 1, first = 0, at = 0; layer < sizes.length; layer++) {
      const end = first + sizes[layer - 1];
      for (let unit = end, last = end + sizes[layer]; unit < last; unit++) {
        sum = weights[at++];
        for (let i = first; i < end; i++) sum += weights[at++] * values[i];
        values[unit] = sum > 0 ? sum : LEAK * sum;
      }
      first = end;
    }
    return sum;
  }
}

/** Squeezes an amount into the range 0 to 1, with `half` in the middle, so that huge boards look like large ones. */
export function squeeze(amount: number, half: number): number {
  return amount / (amount + half);
}
