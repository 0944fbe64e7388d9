// The time from a position to its hint or guess, the solving included, and the same through `solve`.
import {
  advise,
  COVERED,
  FLAG,
  Game,
  gradeMinefield,
  isOpen,
  LEVELS,
  type Level,
  MINE,
  Minefield,
  mineProbabilities,
  type Position,
  Random,
  randomMinefield,
  writePosition,
} from "minesweeper-lab";
import { median, percentile, report, runCommand, type Target, time } from "./measure.ts";

const HINT_TARGET_MS: Target = { atMost: 5 };
const EXPERT_GAMES = 100;
const RUNS = 3;
const LARGE_DENSITY = 0.15;
const START = [3, 3] as const;

function lay(level: Level, seed: number): Minefield {
  return randomMinefield(level, { random: new Random(seed), start: START, firstDig: "opening" });
}

/** Each position of a game that follows the advice until it wins or hits a mine. */
function* played(level: Level, seed: number): Generator<Position> {
  const game = new Game(lay(level, seed));
  for (game.dig(...START); game.state === "playing"; ) {
    yield structuredClone(game.position);
    const advice = advise(game.position);
    if (advice.kind === "guess") game.dig(...advice.guess.cell);
    if (advice.kind === "safe") for (const cell of advice.hint.steps.at(-1)?.safe ?? []) game.dig(...cell);
  }
}

function flagged(position: Position): Position {
  const { chances } = mineProbabilities(position);
  return { ...position, tiles: position.tiles.map((tile, cell) => (chances[cell] === 1 ? FLAG : tile)) };
}

function isHard(position: Position): boolean {
  const advice = advise(position);
  return (
    advice.kind === "safe" && advice.hint.steps.some(({ rule }) => rule !== "number" && rule !== "overlap")
  );
}

function reportTimes(label: string, positions: Position[], target?: Target): void {
  const times = positions.map((position) => time(() => advise(position), RUNS));
  report(`${label} (${positions.length}), median`, median(times), "ms");
  report(`${label}, 99th percentile`, percentile(times, 0.99), "ms", target);
}

/** As far as logic goes, with no flags and a few numbers covered again, so that there is a hint to find. */
function nearlyCleared(level: Level): Position {
  const random = new Random(1);
  const { position } = gradeMinefield(lay(level, 2));
  const tiles = position.tiles.map((tile) => (isOpen(tile) && !random.chance(0.001) ? tile : COVERED));
  return { ...position, tiles };
}

/** Only a corner walled in by mines is left, so the proof takes the mine total and every mine on the board. */
function walledIn(level: Level): Position {
  const mined = lay(level, 2).tiles.map((tile) => Number(tile === MINE));
  mined.set([0, 1]);
  mined.set([1, 1], level.cols);
  const { cols, rows, mines, tiles } = new Minefield(level, mined);
  return {
    cols,
    rows,
    mines,
    tiles: tiles.map((tile, cell) => (tile === MINE || cell === 0 ? COVERED : tile)),
  };
}

function reportCommand(label: string, position: Position): void {
  for (const flags of [[], ["--json"]]) {
    const { ms, megabytes } = runCommand(["solve", "-", ...flags], { input: writePosition(position) });
    report(`${["solve", ...flags].join(" ")}, ${label}`, ms, "ms");
    report("  peak memory", megabytes, "MB");
  }
}

const expert = Array.from({ length: EXPERT_GAMES }, (_, seed) => [...played(LEVELS.expert, seed)]).flat();
const hard = expert.filter(isHard);
reportTimes("expert positions", expert, HINT_TARGET_MS);
reportTimes("with flags", expert.map(flagged), HINT_TARGET_MS);
reportTimes("needing a chain or the mine total", hard);
reportTimes(
  "needing a guess",
  expert.filter((position) => advise(position).kind === "guess"),
);
reportCommand("expert", hard[0]);

for (const side of [100, 1000]) {
  const level = { cols: side, rows: side, mines: side * side * LARGE_DENSITY };
  const [plain, counted] = [nearlyCleared(level), walledIn(level)];
  const open = Math.round((100 * plain.tiles.filter(isOpen).length) / plain.tiles.length);
  report(
    `${side}x${side}, ${open}% open`,
    time(() => advise(plain), RUNS),
    "ms",
  );
  report(
    `${side}x${side}, a proof by the mine total`,
    time(() => advise(counted), RUNS),
    "ms",
  );
  if (side > 100) reportCommand(`${side}x${side}`, plain);
}
