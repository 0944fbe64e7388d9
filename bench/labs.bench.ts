import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  gridFaults,
  LEVELS,
  MineSweeper,
  minefieldByChance,
  Random,
  randomMinefield,
  writeMinefield,
} from "minesweeper-lab";
import { median, report, runCommand, runNode, time } from "./measure.ts";

const HUGE = { cols: 2000, rows: 2000 };
const START_UP_RUNS = 21;
const RUNS = 5;
const MOVES = 100_000;
const CLASS_SIZE = 200;
const PROSE_BYTES = 60_000_000;
const EXIT_BAD_INPUT = 2;
const random = new Random("labs");
const repeated = <T>(count: number, work: () => T): T[] => Array.from({ length: count }, work);

function reportCommand(label: string, args: string, input?: string): void {
  const { ms, megabytes } = runCommand(args.split(" "), { input });
  report(`${label}: time`, ms, "ms");
  report(`${label}: memory`, megabytes, "MB");
}

function startUp(): void {
  // Reading extra certificates slows every start of Node, which would flatter the ratio.
  delete process.env.NODE_EXTRA_CA_CERTS;
  // In turns, so that a busy moment slows both.
  const pairs = repeated(START_UP_RUNS, () => [
    runNode(["-e", "0"]).ms,
    runCommand(["generate", "--level", "beginner"]).ms,
  ]);
  const [bare, small] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  report("node -e 0", bare, "ms");
  report("generate, Beginner", small, "ms");
  report("generate, Beginner, over node -e 0", small / bare, "x", { atMost: 2 });
}

function hugeGenerate(): void {
  const runs = repeated(RUNS, () =>
    runCommand("generate --cols 2000 --rows 2000 --probability 0.2".split(" ")),
  );
  report("generate and print 2000x2000: time", median(runs.map((run) => run.ms)), "ms", { atMost: 1000 });
  report("generate and print 2000x2000: memory", median(runs.map((run) => run.megabytes)), "MB", {
    atMost: 200,
  });
}

/** In a new process each time, since a player's first dig finds the code cold. */
function hugeDig(): void {
  for (const mines of [0, 2000]) {
    const program = `
      import { Game, Random, randomMinefield } from "${import.meta.resolve("minesweeper-lab/core")}";
      const options = { start: [1000, 1000], firstDig: "opening", random: new Random(1) };
      const game = new Game(randomMinefield({ cols: 2000, rows: 2000, mines: ${mines} }, options));
      const start = performance.now();
      game.dig(1000, 1000);
      if (game.openCount > 3_990_000) console.log(performance.now() - start);`;
    const times = repeated(RUNS, () =>
      Number.parseFloat(runNode(["--input-type=module", "-e", program]).stdout),
    );
    report(`first dig, opening all of 2000x2000 with ${mines} mines`, median(times), "ms", { atMost: 100 });
  }
}

function labMoves(): void {
  const costs = [LEVELS.beginner, { ...HUGE, mines: 800_000 }].map(({ cols, rows, mines }) => {
    const game = new MineSweeper(cols, rows, mines);
    const markMany = () => repeated(MOVES, () => game.mark(random.below(cols), random.below(rows)));
    const microseconds = (1000 * time(markMany, RUNS)) / MOVES;
    report(`MineSweeper.mark on ${cols}x${rows}`, microseconds, "µs");
    return microseconds;
  });
  report("a lab move on 2000x2000 over one on 9x9", costs[1] / costs[0], "x", { atMost: 3 });
  report(
    "MineSweeper on Expert, a dig and toSVG",
    time(() => {
      const game = new MineSweeper(30, 16, 99);
      game.dig(0, 0);
      game.canvas.toSVG();
    }, START_UP_RUNS),
    "ms",
  );
}

function reading(): void {
  const huge = minefieldByChance(HUGE, 0.2, { random });
  reportCommand("check 2000x2000", "check -", writeMinefield(huge));
  reportCommand("convert 2000x2000, lab to JSON", "convert - --to json", writeMinefield(huge));
  reportCommand("convert 2000x2000, JSON to lab", "convert - --to lab", writeMinefield(huge, "json"));

  const folder = mkdtempSync(join(tmpdir(), "minesweeper-bench-"));
  for (let student = 0; student < CLASS_SIZE; student++) {
    const board = writeMinefield(randomMinefield(LEVELS.expert, { random }));
    writeFileSync(join(folder, `${student}.txt`), `Columns? Rows? Probability? ${board}Done.\n`);
  }
  report(`check ${CLASS_SIZE} Expert outputs`, runCommand(["check", folder]).ms, "ms");
  rmSync(folder, { recursive: true });
}

function refusing(): void {
  const line = "This is a report, and no board is in it.\n";
  // As bytes, so that encoding the text is not timed with the command.
  const input = Buffer.alloc(PROSE_BYTES, line);
  for (const command of ["check -", "convert - --to json", "grid -", "solve - --mines 1"]) {
    const ms = time(() => runCommand(command.split(" "), { input, code: EXIT_BAD_INPUT }), RUNS);
    report(`${command.split(" ")[0]} refuses 60 MB of prose`, ms, "ms", { atMost: 1000 });
  }
}

function grids(): void {
  const side = HUGE.cols;
  const latin = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => ((x + y) % side) + 1),
  );
  report(
    "every property of a 2000x2000 Latin square",
    time(() => gridFaults(latin), RUNS),
    "ms",
  );
  reportCommand("grid on that square as CSV", "grid - --json", latin.join("\n"));
}

for (const measure of [startUp, hugeGenerate, hugeDig, labMoves, reading, refusing, grids]) measure();
