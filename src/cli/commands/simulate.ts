import { once } from "node:events";
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import type { Point } from "../../core/geometry.ts";
import { FIRST_DIGS, type FirstDig } from "../../core/lay.ts";
import { newDeal } from "../../play/deal.ts";
import { addScore, emptyScore, resultOf } from "../../play/score.ts";
import { DEFAULT_GAMES } from "../../play/simulate.ts";
import { STRATEGIES, type Strategy } from "../../solver/bot.ts";
import { fail, raiseExitCode } from "../shared/exit.ts";
import { addExamples, choiceOption, seedOption, startOption, wholeNumber } from "../shared/options.ts";
import { note, print } from "../shared/output.ts";
import { startProgress } from "../shared/progress.ts";
import { addSizeOptions, type SizeOptions, sizeFrom } from "../shared/size.ts";
import { dealtBatches, fileBatches } from "../simulate/batches.ts";
import type { Plan } from "../simulate/messages.ts";
import { GamePool } from "../simulate/pool.ts";
import { summarise } from "../simulate/summary.ts";

/** What shells report for a program that Ctrl+C ended. */
const EXIT_INTERRUPTED = 130;
const MAX_JOBS = 256;
const DEFAULT_TURN_SECONDS = 10;

interface Options extends SizeOptions {
  games?: number;
  firstDig?: FirstDig;
  start?: Point;
  boards?: string;
  strategy: Strategy;
  bot?: string;
  turnLimit: number;
  seed?: string;
  jobs?: number;
  json?: boolean;
}

function planFor(options: Options): Plan {
  const { firstDig, start, seed, strategy, bot: botFile, boards: boardsFile } = options;
  const deal = newDeal(
    boardsFile === undefined ? { level: sizeFrom(options), firstDig, start, seed } : { seed },
  );
  return { deal, strategy, botFile, boardsFile, start };
}

async function simulate(plan: Plan, options: Options): Promise<void> {
  const { boardsFile } = plan;
  const total = boardsFile === undefined ? (options.games ?? DEFAULT_GAMES) : undefined;
  const games = total ?? options.games ?? Number.POSITIVE_INFINITY;
  const interrupt = once(process, "SIGINT").then(() => true);
  const began = performance.now();
  const jobs = Math.min(options.jobs ?? availableParallelism(), games);
  const pool = new GamePool(plan, { jobs, turnSeconds: options.turnLimit });
  const size = () => pool.batchSize;
  const batches = boardsFile === undefined ? dealtBatches(games, size) : fileBatches(boardsFile, games, size);
  const score = emptyScore();
  const progress = await startProgress("games", total);
  const finish = pool.play(batches, (more) => {
    addScore(score, more);
    progress.advance(more.games);
  });
  const interrupted = await Promise.race([interrupt, finish.then(() => false)]).finally(progress.stop);

  const result = resultOf(score, performance.now() - began, plan.botFile !== undefined);
  if (interrupted) {
    note(result.games > 0 ? "Stopped early. The result so far:" : "Stopped before any game was finished.");
    raiseExitCode(EXIT_INTERRUPTED);
  }
  if (options.json) await print(JSON.stringify({ ...result, seed: plan.deal.seed, interrupted }));
  else if (result.games > 0) await print(summarise(result, plan).join("\n"));
}

async function run(options: Options): Promise<void> {
  await simulate(planFor(options), options).catch(fail);
  // Workers may be deep in a game, or stuck in a bot's loop, and a pipe of boards may still be open.
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write("", done));
  process.exit();
}

export function define(command: Command): void {
  const boards = new Option("--boards <file>", "play these boards: JSON lines, or - for standard input");
  const strategy = choiceOption("--strategy <name>", "the built-in bot", STRATEGIES);
  addSizeOptions(command)
    .description("Let a bot play many games, on expert unless given a size, and report how often it wins.")
    .option("--games <n>", `how many games (default: ${DEFAULT_GAMES}, or all of --boards)`, wholeNumber(1))
    .addOption(
      choiceOption("--first-dig <kind>", "what the first dig is sure to be; safe by default", FIRST_DIGS),
    )
    .addOption(startOption("the first dig; 0,0 by default, or 3,3 for an opening"))
    .addOption(boards.conflicts(["level", "cols", "rows", "mines", "probability", "firstDig"]))
    .addOption(strategy.default("strong"))
    .option("--bot <module>", "your own bot, compared with the built-in one on the same boards")
    .option("--turn-limit <seconds>", "how long your bot may think", wholeNumber(1), DEFAULT_TURN_SECONDS)
    .addOption(seedOption())
    .option("--jobs <n>", "how many threads (default: one for each core)", wholeNumber(1, MAX_JOBS))
    .option("--json", "print the result as JSON")
    .action(run);
  addExamples(
    command,
    "simulate --games 10000 --seed 1",
    "simulate --level beginner --bot my-bot.js",
    "minesweeper generate --level expert --count 100 --no-guess | minesweeper simulate --boards -",
  );
}
