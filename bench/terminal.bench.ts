// The built command in a real pseudo-terminal, which comes from util-linux's `script`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, median, percentile, report } from "./measure.ts";

const STARTS = 7;
const MOVES = 300;
const FIRST_FRAME_MS = 200;
/** A player takes at least this long over the first dig, and the solver's thread loads meanwhile. */
const THINKING_MS = 500;
/** One frame of a 60 Hz screen. */
const MOVE_MS = 16;
/** A flag changes a cell and the counter. A whole expert frame is over 10,000 bytes. */
const FLAG_BYTES = 100;

const data = mkdtempSync(join(tmpdir(), "minesweeper-bench-"));

async function startGame(args: string) {
  const command = `stty cols 80 rows 24; exec "${process.execPath}" "${COMMAND}" play ${args}`;
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", XDG_DATA_HOME: data };
  const child = spawn("script", ["-qfc", command, "/dev/null"], { env });
  const closed = once(child, "close");
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });

  /** Types keys, and gives the time and the bytes until the screen has answered. */
  async function type(keys: string, answer: RegExp): Promise<{ ms: number; bytes: number }> {
    const began = performance.now();
    output = "";
    child.stdin.write(keys);
    while (!answer.test(output)) await once(child.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    return { ms: performance.now() - began, bytes: Buffer.byteLength(output) };
  }

  async function quit(): Promise<void> {
    child.stdin.write("q");
    await closed;
  }

  return { firstFrame: await type("", / quit/), type, quit };
}

async function firstFrameMs(args: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < STARTS; run++) {
    const game = await startGame(args);
    times.push(game.firstFrame.ms);
    await game.quit();
  }
  return median(times);
}

async function measure(name: string, args: string, startTarget?: { atMost: number }): Promise<void> {
  report(`${name}: first frame`, await firstFrameMs(args), "ms", startTarget);
  const { type, quit } = await startGame(args);
  const flags = [];
  for (let move = 0; move < MOVES; move++) flags.push(await type("f", /⚑ \d/));
  report(
    `${name}: key to frame, 99th percentile`,
    percentile(
      flags.map(({ ms }) => ms),
      0.99,
    ),
    "ms",
    { atMost: MOVE_MS },
  );
  report(`${name}: written for a flag`, median(flags.map(({ bytes }) => bytes)), "bytes", {
    atMost: FLAG_BYTES,
  });
  await new Promise((done) => setTimeout(done, THINKING_MS));
  report(`${name}: first dig`, (await type(" ", /48;5;\d+m[1-8] /)).ms, "ms");
  report(`${name}: hint`, (await type("?", /Look here|guess is/)).ms, "ms");
  await type("\x1b", /probabilities/);
  report(`${name}: probabilities`, (await type("p", /in percent/)).ms, "ms");
  await quit();
  report(`${name}: first frame of a resumed game`, await firstFrameMs(args), "ms", startTarget);
}

try {
  await measure("expert, no-guess", "--level expert --no-guess", { atMost: FIRST_FRAME_MS });
  await measure("100x100", "--cols 100 --rows 100 --mines 2000 --classic", { atMost: FIRST_FRAME_MS });
  await measure("2000x2000", "--cols 2000 --rows 2000 --mines 800000 --classic");
} finally {
  rmSync(data, { recursive: true });
}
