import type { Random } from "../src/core/random.ts";
import { LEAK, Net, type NetWeights } from "../src/solver/guess/net.ts";

// Adam's usual constants.
const MOMENTUM = 0.9;
const SCALE_MOMENTUM = 0.999;
const TINY = 1e-12;
const BATCH = 128;
/** Decimals kept of each weight. */
const DIGITS = 4;

export interface Schedule {
  readonly epochs: number;
  /** The first learning rate, which then falls to nothing. */
  readonly rate: number;
}

/** A network under training: back-propagation, with Adam for the steps. */
export class Learner {
  readonly net: Net;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly scale: Float64Array;
  private readonly blame: Float64Array;
  /** The values of earlier runs, kept until their errors are known. */
  private readonly kept: Float64Array[] = [];
  private steps = 0;

  constructor(weights: NetWeights) {
    this.net = new Net(weights);
    this.gradient = new Float64Array(weights.weights.length);
    this.mean = this.gradient.slice();
    this.scale = this.gradient.slice();
    this.blame = this.net.values.slice();
  }

  get weights(): NetWeights {
    return {
      sizes: this.net.sizes,
      weights: Array.from(this.net.weights, (weight) => Number(weight.toFixed(DIGITS))),
    };
  }

  /** Runs the inputs that start at `from`, and keeps the run in a slot. */
  run(numbers: Float32Array, from: number, slot: number): number {
    const { values, sizes } = this.net;
    for (let i = 0; i < sizes[0]; i++) values[i] = numbers[from + i];
    const output = this.net.run();
    this.kept[slot] ??= values.slice();
    this.kept[slot].set(values);
    return output;
  }

  /** Notes that the output of a kept run should rise by `push`. */
  nudge(slot: number, push: number): void {
    const { gradient, blame } = this;
    const { sizes, weights } = this.net;
    const values = this.kept[slot];
    let end = values.length - 1;
    let at = weights.length - sizes[sizes.length - 2] - 1;
    blame.fill(0);
    gradient[at] += push;
    for (let w = weights.length - 1, i = end - 1; w > at; w--, i--) {
      gradient[w] += push * values[i];
      blame[i] = push * weights[w];
    }
    for (let layer = sizes.length - 2; layer > 0; layer--) {
      const units = end - sizes[layer];
      const first = units - sizes[layer - 1];
      const row = sizes[layer - 1] + 1;
      for (let unit = units; unit < end; unit++) if (values[unit] < 0) blame[unit] *= LEAK;
      for (let unit = end - 2; unit >= units; unit -= 2) {
        const a = blame[unit];
        const b = blame[unit + 1];
        at -= 2 * row;
        gradient[at] += a;
        gradient[at + row] += b;
        for (let i = first, w = at + 1; i < units; i++, w++) {
          const value = values[i];
          gradient[w] += a * value;
          gradient[w + row] += b * value;
          if (layer > 1) blame[i] += a * weights[w] + b * weights[w + row];
        }
      }
      end = units;
    }
  }

  /** Calls `teach`, which should `run` and `nudge`, with examples drawn at random. */
  train<Example>(
    examples: readonly Example[],
    { epochs, rate }: Schedule,
    random: Random,
    teach: (example: Example) => void,
  ): void {
    const lessons = epochs * examples.length;
    for (let lesson = 1; lesson <= lessons; lesson++) {
      teach(examples[random.below(examples.length)]);
      if (lesson % BATCH === 0) this.step(rate * (1 - lesson / lessons));
    }
  }

  private step(rate: number): void {
    const { gradient, mean, scale } = this;
    const { weights } = this.net;
    const warmth = 1 - SCALE_MOMENTUM ** ++this.steps;
    for (let i = 0; i < weights.length; i++) {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i];
      scale[i] = SCALE_MOMENTUM * scale[i] + (1 - SCALE_MOMENTUM) * gradient[i] ** 2;
      weights[i] += (rate * mean[i]) / (Math.sqrt(scale[i] / warmth) + TINY);
      gradient[i] = 0;
    }
  }
}
