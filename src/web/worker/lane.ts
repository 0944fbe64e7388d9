import { wrap } from "comlink";
import type { Jobs } from "./jobs.ts";

/** Comlink's own type splits a union of results into a union of promises. */
type RemoteJobs = {
  [Name in keyof Jobs]: (...given: Parameters<Jobs[Name]>) => Promise<Awaited<ReturnType<Jobs[Name]>>>;
};

interface Running {
  readonly jobs: RemoteJobs;
  /** Rejects if the worker cannot load, when its jobs would never answer. */
  readonly failure: Promise<never>;
}

/** A worker, started on first use. Work that must not wait behind other work gets a lane of its own. */
class Lane {
  private running: Running | undefined;
  private busy: Promise<unknown> = Promise.resolve();

  /** Loads the worker ahead of need. */
  start(): Running {
    if (this.running) return this.running;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener("error", () => {
        this.running = undefined;
        reject(new Error("The solver could not be loaded. Check the connection, then reload the page."));
      });
    });
    failure.catch(() => worker.terminate());
    this.running = { jobs: wrap<Jobs>(worker) as RemoteJobs, failure };
    return this.running;
  }

  /** Jobs take turns. One whose `signal` has aborted is skipped, so stale ones never pile up, and gives undefined. */
  run<Result>(job: (jobs: RemoteJobs) => Promise<Result>): Promise<Result>;
  run<Result>(job: (jobs: RemoteJobs) => Promise<Result>, signal: AbortSignal): Promise<Result | undefined>;
  async run<Result>(
    job: (jobs: RemoteJobs) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result | undefined> {
    const turn = this.busy.then(() => {
      const { jobs, failure } = this.start();
      return signal?.aborted ? undefined : Promise.race([job(jobs), failure]);
    });
    this.busy = turn.catch(() => undefined);
    await this.busy;
    return signal?.aborted ? undefined : turn;
  }
}

/** For hints, probabilities and the bot. */
export const solverLane = new Lane();
/** Boards are made apart from the solver's work, so that a first dig never waits behind a search. */
export const makerLane = new Lane();
