// npm run train -- [DECISIONS] [SEED] [FILE]
// One round of training, starting from the current networks. A million decisions take about half an hour
// and 7 GB. Compare the result with `npm run bench bots` before keeping it.

import { writeFileSync } from "node:fs";
import { checkInteger } from "../src/core/errors.ts";
import { Random } from "../src/core/random.ts";
import { Net } from "../src/solver/guess/net.ts";
import { GLANCE, OUTLOOK } from "../src/solver/guess/weights.ts";
import { decisionsIn } from "./collect.ts";
import { fitCritic } from "./critic.ts";
import { deals } from "./deals.ts";
import { type Example, toExample } from "./examples.ts";
import { fitGlance, fitOutlook } from "./fit.ts";
import type { Learner } from "./learner.ts";

const DEFAULT_DECISIONS = 2_000_000;
const WEIGHTS = new URL("../src/solver/guess/weights.ts", import.meta.url);

function declaration(name: string, { weights }: Learner): string {
  return `// biome-ignore format: data, not code\nexport const ${name}: NetWeights = ${JSON.stringify(weights)};\n`;
}

const [decisions = DEFAULT_DECISIONS, seed = "train", file = WEIGHTS] = process.argv.slice(2);
const count = Number(decisions);
checkInteger("The number of decisions", count, 1, Number.MAX_SAFE_INTEGER);
const random = new Random(seed);
const player = new Net(GLANCE);

console.error("Fitting the critic");
const tables = deals(player, fitCritic(player, OUTLOOK, count, random), random);
console.error("Playing");
const examples: Example[] = [];
while (examples.length < count) {
  for (const decision of decisionsIn(tables.next().value, random)) examples.push(toExample(decision));
}
console.error("Fitting the outlook");
const outlook = fitOutlook(OUTLOOK, examples, random);
console.error("Fitting the glance");
const glance = fitGlance(GLANCE, outlook, examples, random);

const header = '// Fitted by self-play: see train/run.ts.\nimport type { NetWeights } from "./net.ts";\n';
writeFileSync(file, [header, declaration("GLANCE", glance), declaration("OUTLOOK", outlook)].join("\n"));
