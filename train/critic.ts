import type { Random } from "../src/core/random.ts";
import { chanceFromLogOdds } from "../src/solver/count/odds.ts";
import { Net, type NetWeights } from "../src/solver/guess/net.ts";
import { OUTLOOK_INPUTS } from "../src/solver/guess/outlook.ts";
import { deals } from "./deals.ts";
import { Learner } from "./learner.ts";
import type { Table } from "./table.ts";

/** Between guesses, a position is noted after about this many cells. */
const SHORTEST_STRIDE = 20;
const STRIDE_SPREAD = 100;
const EPOCHS = 4;
const RATE = 0.003;

interface Sample {
  readonly inputs: Float32Array;
  /** An unbiased estimate of the chance to win. */
  readonly outcome: number;
}

function samplesIn(table: Table, critic: Net, random: Random): Sample[] {
  const seen: { inputs: Float32Array; luck: number }[] = [];
  table.luck = 0;
  for (let isOver = false; !isOver; ) {
    const { luck } = table;
    const stride = SHORTEST_STRIDE + random.below(STRIDE_SPREAD);
    isOver = table.step(table.solver.known.unknownCount - stride) === "over";
    if (table.estimate < 1)
      seen.push({ inputs: new Float32Array(critic.values.slice(0, OUTLOOK_INPUTS)), luck });
  }
  return seen.map(({ inputs, luck }) => ({ inputs, outcome: table.estimate - (table.luck - luck) }));
}

/** The outlook is fitted to differences between guesses. This refits a copy of it to the chances themselves. */
export function fitCritic(glance: Net, outlook: NetWeights, count: number, random: Random): Net {
  const first = new Net(outlook);
  const samples: Sample[] = [];
  const tables = deals(glance, first, random);
  while (samples.length < count) samples.push(...samplesIn(tables.next().value, first, random));
  const learner = new Learner(outlook);
  learner.train(samples, { epochs: EPOCHS, rate: RATE }, random, ({ inputs, outcome }) => {
    learner.nudge(0, outcome - chanceFromLogOdds(learner.run(inputs, 0, 0)));
  });
  return learner.net;
}
