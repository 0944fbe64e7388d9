import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { checkChance, checkInteger, wrongType } from "./errors.ts";

/** The number 7 and the text "7" are the same seed. */
export type Seed = string | number;

const STATE_BYTE_OFFSETS = [0, 4, 8, 12];
const LARGEST_DRAW = 0x7fffffff;

export function checkSeed(seed: Seed): void {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw wrongType("A seed", "a number or a text", seed);
}

/** Seeded randomness: one seed gives the same draws on every machine. */
export class Random {
  private readonly generator: RandomGenerator;

  /** Without a seed, every instance differs. */
  constructor(seed: Seed = `${Math.random()}${Math.random()}`) {
    checkSeed(seed);
    // Hashed, because the generator's first draws are nearly equal for nearby states.
    const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
    this.generator = xoroshiro128plusFromState(STATE_BYTE_OFFSETS.map((offset) => digest.getInt32(offset)));
  }

  /** A whole number from 0 up to but excluding `limit`, each exactly as likely. */
  below(limit: number): number {
    checkInteger("The limit", limit, 1, LARGEST_DRAW);
    // The library's own distribution divides as doubles, which takes most of the time of laying mines.
    const bucket = (LARGEST_DRAW / limit) | 0;
    for (;;) {
      const value = ((this.generator.next() >>> 1) / bucket) | 0;
      if (value < limit) return value;
    }
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    checkChance("The probability", probability);
    return this.generator.next() >>> 1 < probability * (LARGEST_DRAW + 1);
  }
}

/** The `random` option of a call, or an unseeded one in its absence. */
export function randomFrom({ random = new Random() }: { random?: Random }): Random {
  if (!(random instanceof Random)) throw wrongType("The option random", "a Random", random);
  return random;
}
