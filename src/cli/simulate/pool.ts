import { Tinypool } from "tinypool";
import type { Score } from "../../play/score.ts";
import { badInput, messageOf } from "../shared/exit.ts";
import { type Batch, type Outcome, type Plan, PULSE } from "./messages.ts";

/** Long enough that messages cost nothing, short enough that progress is smooth and the cores end together. */
const BATCH_MS = 60;
/** So that one lucky batch of quick losses does not make the next one huge. */
const MOST_GROWTH = 4;
/** Enough waiting work that no core idles behind one slow batch. */
const BATCHES_A_JOB = 4;
/** A game's garbage is small and dies young. Left alone, V8 grows this part of each heap to 48 MB in a long run. */
const YOUNG_HEAP_MB = 12;
const CHECK_INTERVAL_MS = 1000;

interface PoolOptions {
  readonly jobs: number;
  /** How long a user's bot may take over one turn. */
  readonly turnSeconds: number;
}

/** Calls `onStuck` once a pulse has stayed within one turn for so many seconds. Time suspended is not counted. */
function watch(pulse: Int32Array, seconds: number, onStuck: () => void): NodeJS.Timeout {
  let seen = 0;
  let stuckFor = 0;
  return setInterval(() => {
    const beats = Atomics.load(pulse, PULSE.beats);
    stuckFor = beats % 2 !== 0 && beats === seen ? stuckFor + 1 : 0;
    seen = beats;
    if (stuckFor === seconds) onStuck();
  }, CHECK_INTERVAL_MS);
}

/** Worker threads that play batches of games. They last until the process exits. */
export class GamePool {
  /** How many games the next batch should hold. It follows the pace, and has no bearing on the result. */
  batchSize = 1;

  private readonly plan: Plan;
  private readonly options: PoolOptions;
  private readonly threads: Tinypool;
  /** Why a thread died outside any batch, as when a bot's timer throws. */
  private crash: Outcome | undefined;

  constructor(plan: Plan, options: PoolOptions) {
    this.plan = plan;
    this.options = options;
    const filename = new URL("worker.js", import.meta.url).href;
    this.threads = new Tinypool({
      filename,
      minThreads: options.jobs,
      maxThreads: options.jobs,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    this.threads.on("error", (error) => {
      this.crash ??= crashOf(error);
    });
  }

  /**
   * Plays the batches and reports their scores in order. So a run that is cut short has played exactly its
   * first games, with no bias toward quick ones, and the failure that is thrown is always the earliest.
   */
  play(batches: Iterable<Batch> | AsyncIterable<Batch>, onScore: (score: Score) => void): Promise<void> {
    const feed = async (onFailure: (error: unknown) => void) => {
      const unreported: Promise<void>[] = [];
      let reported = Promise.resolve();
      for await (const batch of batches) {
        const outcome = this.run(batch);
        reported = reported.then(async () => onScore(this.scoreOf(await outcome)));
        // A failure must not wait for a slow pipe's next line.
        reported.catch(onFailure);
        unreported.push(reported);
        if (unreported.length >= BATCHES_A_JOB * this.options.jobs) await unreported.shift();
      }
      await reported;
    };
    return new Promise((resolve, reject) => feed(reject).then(resolve, reject));
  }

  private scoreOf(latest: Outcome): Score {
    const outcome = this.crash ?? latest;
    if ("failure" in outcome) throw badInput(outcome.failure);
    const { score, ms } = outcome;
    this.batchSize = Math.ceil(score.games * Math.min(MOST_GROWTH, BATCH_MS / ms));
    return score;
  }

  private run(batch: Batch): Promise<Outcome> {
    const { plan, options } = this;
    const pulse = new Int32Array(new SharedArrayBuffer(PULSE.length * Int32Array.BYTES_PER_ELEMENT));
    return new Promise((resolve) => {
      const timer = watch(pulse, options.turnSeconds, () => {
        const game = pulse[PULSE.game];
        const what = game === 0 ? "The bot did not finish loading" : `Game ${game}: The bot made no move`;
        resolve({ failure: `${what} in ${options.turnSeconds} s. If it needs longer, raise --turn-limit.` });
      });
      this.threads
        .run({ plan, batch, pulse })
        .catch(crashOf)
        .then(resolve)
        .finally(() => clearInterval(timer));
    });
  }
}

function crashOf(error: unknown): Outcome {
  return { failure: `A worker stopped: ${messageOf(error)}` };
}
