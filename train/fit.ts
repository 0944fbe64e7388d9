// Only the differences between the options of one decision change a move, and they are far smaller than
// the errors in the chances themselves. So both networks learn from errors less their mean over the options.

import type { Random } from "../src/core/random.ts";
import { chanceFromLogOdds } from "../src/solver/count/odds.ts";
import type { NetWeights } from "../src/solver/guess/net.ts";
import { GLANCE_INPUTS } from "../src/solver/guess/shortlist.ts";
import { type Example, FUTURE_LENGTH } from "./examples.ts";
import { Learner, type Schedule } from "./learner.ts";

const OUTLOOK_SCHEDULE: Schedule = { epochs: 4, rate: 0.001 };
const GLANCE_SCHEDULE: Schedule = { epochs: 2, rate: 0.001 };
/** The weight of the plain error in each chance, beside the error in differences. */
const LEVEL_WEIGHT = 0.03;

interface Assessment {
  /** For each option, its chance to win by the outlook, and by how much its outcome beat the estimate. */
  readonly chances: number[];
  readonly surprises: number[];
  /** For each future of each option. Its index is the slot of its run. */
  readonly estimates: number[];
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function assess(outlook: Learner, { options, numbers }: Example): Assessment {
  const estimates: number[] = [];
  const surprises: number[] = [];
  const chances = options.map(({ at, futures, sureWins, real, outcome }) => {
    let chance = sureWins;
    for (let i = 0, from = at + GLANCE_INPUTS; i < futures; i++, from += FUTURE_LENGTH) {
      const estimate = chanceFromLogOdds(outlook.run(numbers, from + 1, estimates.length));
      estimates.push(estimate);
      chance += numbers[from] * estimate;
    }
    surprises.push(real < 0 ? 0 : outcome - estimates[estimates.length - futures + real]);
    return chance;
  });
  return { chances, surprises, estimates };
}

export function fitOutlook(first: NetWeights, examples: readonly Example[], random: Random): Learner {
  const outlook = new Learner(first);
  outlook.train(examples, OUTLOOK_SCHEDULE, random, (example) => {
    const { surprises, estimates } = assess(outlook, example);
    const shared = meanOf(surprises);
    let slot = 0;
    for (const [index, { at, futures, real }] of example.options.entries()) {
      for (let i = 0, from = at + GLANCE_INPUTS; i < futures; i++, slot++, from += FUTURE_LENGTH) {
        const level = i === real ? LEVEL_WEIGHT * surprises[index] : 0;
        const push = (surprises[index] - shared) * example.numbers[from] + level;
        outlook.nudge(slot, push * estimates[slot] * (1 - estimates[slot]));
      }
    }
  });
  return outlook;
}

/** The glance learns the real outcomes too. The outlook serves to take the luck of the number shown out of them. */
export function fitGlance(
  first: NetWeights,
  outlook: Learner,
  examples: readonly Example[],
  random: Random,
): Learner {
  const lessons = examples.map((example) => {
    const { chances, surprises } = assess(outlook, example);
    return { example, chances, surprises };
  });
  const glance = new Learner(first);
  glance.train(lessons, GLANCE_SCHEDULE, random, ({ example: { options, numbers }, chances, surprises }) => {
    const stake = meanOf(chances);
    const errors = options.map(
      ({ at, safety }, i) =>
        stake * (Math.log(chances[i] / safety) - glance.run(numbers, at, i)) + surprises[i],
    );
    const shared = meanOf(errors);
    for (const [slot, error] of errors.entries()) glance.nudge(slot, stake * (error - shared));
  });
  return glance;
}
