// BOT_GAMES=500000 npm run bench bots gives rates to within about 0.14 points. BOT_SEED picks other boards.
import { type Bot, createBot, LEVELS, type SimulateOptions, type Strategy, simulate } from "minesweeper-lab";
import { report, runCommand, time } from "./measure.ts";

const GAMES = Number(process.env.BOT_GAMES ?? 10_000);
const SEED = process.env.BOT_SEED ?? "bench";
const FULL_RUN = 500_000;
const PERCENT = 100;
const SLOWEST_MOVE_MS = 250;
/** A tenth of what `fast` may spend on a game. */
const HARNESS_MS = 0.05;
const REPLAYED_GAMES = 1000;
const MEMORY_GAMES = [100_000, 1_000_000];
/** Ten times the games may take this much more memory, for the collector's moods. */
const MEMORY_GROWTH = 1.2;

interface Case extends SimulateOptions {
  name: string;
  strategy: Strategy;
  /** In percent. */
  rate: number;
  gamesASecond?: number;
}

const CASES: Case[] = [
  { name: "classic expert", strategy: "fast", rate: 40, gamesASecond: 1600 },
  { name: "classic expert", strategy: "strong", rate: 41.3, gamesASecond: 280 },
  { name: "modern expert", strategy: "strong", rate: 54.5, gamesASecond: 280, firstDig: "opening" },
  { name: "classic intermediate", strategy: "strong", rate: 78.4, level: LEVELS.intermediate },
  { name: "classic beginner", strategy: "strong", rate: 91.7, level: LEVELS.beginner },
];

function measure({ name, strategy, rate, gamesASecond, ...options }: Case): void {
  const untimed = createBot(strategy);
  let slowest = 0;
  const bot: Bot = (position) => {
    const began = performance.now();
    const moves = untimed(position);
    slowest = Math.max(slowest, performance.now() - began);
    return moves;
  };
  const { winRate, interval, seconds } = simulate({ ...options, bot, games: GAMES, seed: SEED });
  const label = `${strategy}, ${name}`;
  const target = { atLeast: rate };
  report(
    `${label}: won, of ${GAMES.toLocaleString("en")}`,
    winRate * PERCENT,
    "%",
    GAMES >= FULL_RUN ? target : undefined,
  );
  report(`${label}: 95% interval from`, interval[0] * PERCENT, "%");
  // A shorter run shows a miss only when its whole interval falls short.
  report(`${label}: 95% interval to`, interval[1] * PERCENT, "%", target);
  report(
    `${label}: one core`,
    GAMES / seconds,
    "games/s",
    gamesASecond ? { atLeast: gamesASecond } : undefined,
  );
  report(`${label}: slowest move`, slowest, "ms", { atMost: SLOWEST_MOVE_MS });
}

/** Plays recorded moves again, which leaves the cost of laying the mines, the rules and the checks. */
function harnessMs(): number {
  const fast = createBot("fast");
  const turns: ReturnType<Bot>[] = [];
  const play = (bot: Bot) => simulate({ bot, games: REPLAYED_GAMES, seed: SEED });
  play((position) => {
    turns.push(structuredClone(fast(position)));
    return turns[turns.length - 1];
  });
  const replay = () => {
    let turn = 0;
    play(() => turns[turn++]);
  };
  return time(replay, 9) / REPLAYED_GAMES;
}

function command(args: string): { gamesASecond: number; megabytes: number } {
  const { stdout, ms, megabytes } = runCommand(`simulate --strategy fast --seed 1 --json ${args}`.split(" "));
  return { gamesASecond: (JSON.parse(stdout).games * 1000) / ms, megabytes };
}

report("the harness, for an expert game", harnessMs(), "ms", { atMost: HARNESS_MS });
for (const each of CASES) measure(each);

report("command, fast, expert: one core", command(`--games ${GAMES} --jobs 1`).gamesASecond, "games/s");
report("command, fast, expert: every core", command(`--games ${GAMES}`).gamesASecond, "games/s");
const [fewer, more] = MEMORY_GAMES.map((games) => command(`--level beginner --games ${games}`).megabytes);
report("command: memory for 100,000 beginner games", fewer, "MB");
report("command: memory for 1,000,000 beginner games", more, "MB", { atMost: fewer * MEMORY_GROWTH });
