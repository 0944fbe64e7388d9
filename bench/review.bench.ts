import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type GameRecord,
  isOpen,
  LEVELS,
  type Level,
  MINE,
  mineProbabilities,
  newRecord,
  Random,
  randomMinefield,
  readReplay,
  reviewGame,
  Session,
  writeRawvf,
} from "minesweeper-lab";
import { COMMAND, median, percentile, report, runCommand, runNode, time } from "./measure.ts";

const EXPERT_GAMES = 100;
const RUNS = 3;
/** Like a strong player's: five clicks a second, a mouse event every 20 ms, a few guesses to save time. */
const EVENT_MS = 20;
const EVENTS_A_CLICK = 10;
const NEEDLESS_GUESSES = 0.015;
const SMALL_HEAP = "--max-old-space-size=32";
const MIDDLE = 0.5;
const random = new Random("review");

/** A won game with a mouse trace. Its guesses are made to come off, since a whole game is the most to review. */
function wonGame(level: Level): GameRecord {
  const minefield = randomMinefield(level, { random, start: [0, 0] });
  let now = 0;
  const session = new Session(newRecord(minefield), { now: () => now, trace: true });
  const { geometry, position } = session.game;
  const click = ([x, y]: readonly number[]) => {
    for (let event = 0; event < EVENTS_A_CLICK; event++) {
      now += EVENT_MS;
      session.mouse("mv", x + event / EVENTS_A_CLICK, y + MIDDLE);
    }
    for (const kind of ["lc", "lr"] as const) session.mouse(kind, x + MIDDLE, y + MIDDLE);
  };
  const guess = () => {
    let cell = random.below(geometry.cellCount);
    while (isOpen(position.tiles[cell]) || minefield.tiles[cell] === MINE)
      cell = (cell + 1) % geometry.cellCount;
    click(geometry.point(cell));
  };
  click([0, 0]);
  while (session.game.state === "playing") {
    const { safe } = mineProbabilities(position);
    if (safe.length === 0) guess();
    for (const cell of safe) {
      if (session.game.state === "playing" && random.chance(NEEDLESS_GUESSES)) guess();
      if (!isOpen(position.tiles[geometry.cell(...cell)])) click(cell);
    }
  }
  return session.record;
}

/** As RawVF, which is the slowest format to read. */
const replayOf = (level: Level): Uint8Array => new TextEncoder().encode(writeRawvf(wonGame(level)));
const reviewTime = (replay: Uint8Array): number => time(() => reviewGame(readReplay(replay)), RUNS);

function library(replays: readonly Uint8Array[]): void {
  const times = replays.map(reviewTime);
  report("Expert replay, read and reviewed in full: median", median(times), "ms", { atMost: 30 });
  report("Expert replay, read and reviewed in full: 95th percentile", percentile(times, 0.95), "ms", {
    atMost: 30,
  });
  report("Expert replay, read and reviewed in full: slowest", Math.max(...times), "ms");
  report(
    "Expert replay, read only",
    median(replays.map((replay) => time(() => readReplay(replay), RUNS))),
    "ms",
  );
  report(
    "Ten times the cells, 96x50 with 990 mines",
    reviewTime(replayOf({ cols: 96, rows: 50, mines: 990 })),
    "ms",
  );
  report(
    "A hundred times, 300x160 with 9,900 mines",
    reviewTime(replayOf({ cols: 300, rows: 160, mines: 9900 })),
    "ms",
  );
}

function command(replays: readonly Uint8Array[], scratch: string): void {
  const folderOf = (count: number) => {
    const folder = join(scratch, String(count));
    mkdirSync(folder);
    for (let file = 0; file < count; file++)
      writeFileSync(join(folder, `${file}.rawvf`), replays[file % replays.length]);
    return folder;
  };
  const [one, many] = [1, 1000].map(folderOf);
  report(
    "Command, one expert replay",
    median(Array.from({ length: RUNS }, () => runCommand(["review", one]).ms)),
    "ms",
  );
  // Left to itself the collector grows the heap for a while, whatever is alive. A leak would burst this one.
  const [table, longer] = [1, 4].map((times) =>
    runNode([SMALL_HEAP, COMMAND, "review", ...Array(times).fill(many)]),
  );
  report("Command, a table of 1,000 in a 32 MB heap: time", table.ms, "ms");
  report("Command, a table of 1,000 in a 32 MB heap: memory", table.megabytes, "MB");
  report("Command, memory for 4,000 over that for 1,000", longer.megabytes / table.megabytes, "times", {
    atMost: 1.2,
  });
  const json = runCommand(["review", many, "--json"]);
  report("Command, 1,000 as JSON with explanations: time", json.ms, "ms");
  report("Command, 1,000 as JSON with explanations: memory", json.megabytes, "MB");
}

const replays = Array.from({ length: EXPERT_GAMES }, () => replayOf(LEVELS.expert));
const scratch = mkdtempSync(join(tmpdir(), "minesweeper-bench-"));
try {
  library(replays);
  command(replays, scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
