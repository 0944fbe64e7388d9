// What every benchmark shares. Benchmarks import "minesweeper-lab", which is the built package.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Level } from "minesweeper-lab";

export const COMMAND = fileURLToPath(new URL("../dist/command/minesweeper.cjs", import.meta.url));

const LABEL_WIDTH = 66;
const FIGURE_WIDTH = 18;
export const KILOBYTES_A_MEGABYTE = 1024;
const REPORT_PEAK_MEMORY = fileURLToPath(new URL("peak-memory.cjs", import.meta.url));

export type Target = { atMost: number } | { atLeast: number };

export const nameOf = ({ cols, rows, mines }: Level): string => `${cols}x${rows}/${mines}`;

function withUnit(value: number, unit: string): string {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trimEnd();
}

/** Prints a figure beside its target, if it has one. A miss makes the run exit with code 1. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  let line = `  ${label.padEnd(LABEL_WIDTH)} ${withUnit(value, unit).padStart(FIGURE_WIDTH)}`;
  if (target) {
    const [met, words, bound] =
      "atMost" in target
        ? [value <= target.atMost, "at most", target.atMost]
        : [value >= target.atLeast, "at least", target.atLeast];
    line += `   ${met ? "ok    " : "MISSED"} ${words} ${withUnit(bound, unit)}`;
    if (!met) process.exitCode = 1;
  }
  console.log(line);
}

/** The value below which the given share of the values lie. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The milliseconds that `work` takes: the median, if it is run more than once. */
export function time(work: () => unknown, runs = 1): number {
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

interface RunOptions {
  input?: string | Uint8Array;
  /** The exit code to expect. Default 0. */
  code?: number;
}

/** Runs Node with these arguments, and gives its time, peak memory and output. */
export function runNode(
  args: readonly string[],
  { input, code = 0 }: RunOptions = {},
): { ms: number; megabytes: number; stdout: string } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", REPORT_PEAK_MEMORY, ...args], {
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const ms = performance.now() - start;
  const [, stdout, stderr, kilobytes] = output.map(String);
  if (status !== code) throw new Error(`node ${args.join(" ")} exited with ${status}: ${stderr}`);
  return { ms, megabytes: Number(kilobytes) / KILOBYTES_A_MEGABYTE, stdout };
}

/** Runs the built command, as `runNode` does. */
export function runCommand(args: readonly string[], options?: RunOptions): ReturnType<typeof runNode> {
  return runNode([COMMAND, ...args], options);
}
