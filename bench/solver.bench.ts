import {
  COVERED,
  createBot,
  Game,
  type Level,
  MINE,
  mineProbabilities,
  type Position,
  Random,
  randomMinefield,
} from "minesweeper-lab";
import { KILOBYTES_A_MEGABYTE, nameOf, report, time } from "./measure.ts";

const PLAYED: readonly [Level, positions: number][] = [
  [{ cols: 9, rows: 9, mines: 10 }, 500],
  [{ cols: 16, rows: 16, mines: 40 }, 500],
  [{ cols: 30, rows: 16, mines: 99 }, 1000],
  [{ cols: 30, rows: 16, mines: 170 }, 300],
  [{ cols: 50, rows: 50, mines: 500 }, 300],
  [{ cols: 100, rows: 100, mines: 2000 }, 200],
];
const SCATTERED: readonly [Level, openShare: number][] = [
  [{ cols: 16, rows: 16, mines: 60 }, 0.25],
  [{ cols: 30, rows: 16, mines: 99 }, 0.2],
];
const SCATTERED_POSITIONS = 20;
const HUGE: Level = { cols: 1000, rows: 1000, mines: 150_000 };
const HUGE_OPEN_SHARE = 0.5;
const KEPT_SHARE = 0.1;
const RUNS = 15;

const random = new Random("solver benchmark");

/** The turns of endless games. A fatal guess is swapped for a safe cell, so that late positions turn up too. */
function* turns(level: Level): Generator<Game> {
  const bot = createBot("fast");
  for (;;) {
    const start = [level.cols >> 1, level.rows >> 1] as const;
    const field = randomMinefield(level, { random, start, firstDig: "opening" });
    const game = new Game(field);
    game.dig(...start);
    while (game.state === "playing") {
      yield game;

      for (let [x, y] of bot(game.position)) {
        while (field.hasMine(x, y)) [x, y] = [random.below(level.cols), random.below(level.rows)];
        game.dig(x, y);
      }
    }
  }
}

function played(level: Level, count: number, keep: (game: Game) => boolean): Position[] {
  const positions: Position[] = [];
  for (const game of turns(level)) {
    if (keep(game)) positions.push({ ...level, tiles: game.position.tiles.slice() });
    if (positions.length === count) break;
  }
  return positions;
}

function scattered(level: Level, openShare: number): Position {
  const { tiles } = randomMinefield(level, { random });
  return {
    ...level,
    tiles: tiles.map((tile) => (tile !== MINE && random.chance(openShare) ? tile : COVERED)),
  };
}

function measure(label: string, positions: readonly Position[]): number {
  const solveAll = (): number => positions.filter((position) => !mineProbabilities(position).exact).length;
  report(`${label}, mean of ${positions.length}`, time(solveAll, RUNS) / positions.length, "ms");
  return solveAll();
}

let inexact = 0;
for (const [level, count] of PLAYED) {
  inexact += measure(
    `played ${nameOf(level)}`,
    played(level, count, () => random.chance(KEPT_SHARE)),
  );
}
for (const [level, openShare] of SCATTERED) {
  measure(
    `scattered ${nameOf(level)}`,
    Array.from({ length: SCATTERED_POSITIONS }, () => scattered(level, openShare)),
  );
}
const [huge] = played(HUGE, 1, (game) => game.openCount > HUGE_OPEN_SHARE * HUGE.cols * HUGE.rows);
const solveHuge = (): void => {
  inexact += Number(!mineProbabilities(huge).exact);
};
report(`played ${nameOf(HUGE)}, half open`, time(solveHuge), "ms", { atMost: 1000 });
report("peak memory, with playing that game", process.resourceUsage().maxRSS / KILOBYTES_A_MEGABYTE, "MB", {
  atMost: 500,
});
report("played positions past the budget", inexact, "", { atMost: 0 });
