import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import {
  generateNoGuess,
  gradeMinefield,
  type Level,
  MinesweeperError,
  type NoGuessOptions,
  Random,
  randomMinefield,
} from "minesweeper-lab";
import { nameOf, report, runCommand } from "./measure.ts";

/** From Debian's sgt-puzzles. */
const TATHAM = "/usr/games/sgt-mines";
const FEW_SECONDS = { atMost: 5000 };
const random = new Random("generator");

const level = (cols: number, rows: number, mines: number): Level => ({ cols, rows, mines });
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The mean milliseconds of processor time, which is what Tatham's reports. Ours includes compiling and collecting. */
function cpuTime(work: () => unknown, runs: number): number {
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

function timeBoards(size: Level, count: number, options: NoGuessOptions = {}): number {
  return cpuTime(() => generateNoGuess(size, { random, ...options }), count);
}

/** It picks a random start for each board, as we do, and ends each line with the board's seconds. */
function timeTatham({ cols, rows, mines }: Level, count: number): number {
  const args = ["--generate", String(count), "--time-generation", `${cols}x${rows}n${mines}`];
  const lines = execFileSync(TATHAM, args, { encoding: "utf8" }).trim().split("\n");
  return 1000 * mean(lines.map((line) => Number(line.split(": ")[1])));
}

function besideTatham(size: Level, count: number, atLeast: number): void {
  const name = nameOf(size);
  const ours = timeBoards(size, count);
  const flags = `--cols ${size.cols} --rows ${size.rows} --mines ${size.mines} --count ${count}`;
  const command = runCommand(`generate --no-guess --seed 1 ${flags}`.split(" ")).ms / count;
  report(`${name}: a board`, ours, "ms");
  report(`${name}: a board of ${count} from the command, with start-up`, command, "ms");
  if (!existsSync(TATHAM)) return;
  const theirs = timeTatham(size, Math.ceil(count / 10));
  report(`${name}: a board from sgt-mines`, theirs, "ms");
  report(`${name}: times as fast`, theirs / ours, "x", { atLeast });
}

/** How far the density strays from the board's own, in five bands of distance from the start and on the rim. */
function evenness(size: Level, count: number): void {
  const { cols, rows, mines } = size;
  const bands = Array.from({ length: 5 }, (): number[] => []);
  const rim: number[] = [];
  for (let made = 0; made < count; made++) {
    const { minefield } = generateNoGuess(size, { random });
    const [startX, startY] = minefield.start ?? [0, 0];
    const cells = Array.from(minefield.tiles, (_, cell) => minefield.geometry.point(cell))
      .map(([x, y]) => ({ x, y, distance: Math.hypot(x - startX, y - startY) }))
      .filter(({ distance }) => distance >= 2)
      .sort((a, b) => a.distance - b.distance);
    for (const [rank, { x, y }] of cells.entries()) {
      const excess = 100 * (Number(minefield.hasMine(x, y)) - mines / cells.length);
      bands[Math.floor((bands.length * rank) / cells.length)].push(excess);
      if (x === 0 || y === 0 || x === cols - 1 || y === rows - 1) rim.push(excess);
    }
  }
  const worst = Math.max(...bands.map((band) => Math.abs(mean(band))));
  report(`${nameOf(size)}: density off the mean, worst fifth by distance`, worst, "points");
  report(`${nameOf(size)}: density above the mean on the rim`, mean(rim), "points");
}

function refusal(size: Level, options: NoGuessOptions = {}): void {
  const refuse = (): void => {
    try {
      generateNoGuess(size, { random, ...options });
    } catch (error) {
      if (error instanceof MinesweeperError) return;
      throw error;
    }
    throw new Error(`${nameOf(size)} was not refused.`);
  };
  report(
    `${nameOf(size)}, ${options.logic ?? "any"} logic: giving up`,
    cpuTime(refuse, 1),
    "ms",
    FEW_SECONDS,
  );
}

if (!existsSync(TATHAM)) console.log("  Install sgt-puzzles to compare with Tatham's Mines.");
besideTatham(level(9, 9, 10), 100_000, 8);
besideTatham(level(16, 16, 40), 20_000, 8);
besideTatham(level(30, 16, 99), 5000, 4);
besideTatham(level(30, 20, 130), 3000, 4);
besideTatham(level(30, 16, 170), 1000, 4);
besideTatham(level(100, 100, 2000), 200, 4);

for (const logic of ["simple", "pairs", "deep"] as const) {
  report(`30x16/99, ${logic} logic: a board`, timeBoards(level(30, 16, 99), 200, { logic }), "ms");
}
report("30x16/240: a board", timeBoards(level(30, 16, 240), 50), "ms");
for (const size of [level(316, 316, 18_000), level(1000, 1000, 180_000), level(2000, 2000, 720_000)]) {
  report(`${nameOf(size)}: a board`, timeBoards(size, 3), "ms");
  const minefield = randomMinefield(size, {
    random,
    start: [size.cols / 2, size.rows / 2],
    firstDig: "opening",
  });
  report(
    `${nameOf(size)}: grading a random board`,
    cpuTime(() => gradeMinefield(minefield), 1),
    "ms",
  );
}
const largest = runCommand("generate --no-guess --seed 1 --cols 2000 --rows 2000 --mines 720000".split(" "));
report("2000x2000/720000 from the command: memory", largest.megabytes, "MB");

evenness(level(30, 16, 99), 500);
evenness(level(30, 16, 170), 500);
evenness(level(30, 16, 240), 100);

refusal(level(100, 100, 20), { logic: "deep" });
refusal(level(300, 300, 60_000));
refusal(level(2000, 2000, 2_000_000));
