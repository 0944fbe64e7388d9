import type { Tinypool } from "tinypool";
import type * as jobs from "./jobs.ts";

type Jobs = typeof jobs;

let pool: Promise<Tinypool> | undefined;

/** Loads the solver's thread ahead of need. The first frame does not wait for it. */
export function startBackground(): Promise<Tinypool> {
  const filename = new URL("jobs.js", import.meta.url).href;
  pool ??= import("tinypool").then(
    ({ Tinypool }) => new Tinypool({ filename, minThreads: 1, maxThreads: 1 }),
  );
  return pool;
}

/** Runs a job on the solver's thread. Aborting stops it even half way, and rejects. */
export async function inBackground<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
): Promise<ReturnType<Jobs[Name]>> {
  return (await startBackground()).run(input, { name, signal });
}
