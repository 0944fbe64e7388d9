// A bad argument gets a sentence of ours: no hang, no result, and no complaint from deep inside.
import { expect, test } from "vitest";
import * as lab from "../../src/index.ts";

const { beginner } = lab.LEVELS;
const mines = [0, 2, 4].map((x) => [x, 0]);
const field = lab.Minefield.fromPoints({ cols: 5, rows: 3 }, mines, [0, 2]);
const session = (record = lab.newRecord(field), options = {}) => new lab.Session(record, options);
const played = session();
played.click(0, 2);
const { game, record } = played;
const { position } = game;
const bot = lab.createBot("fast");
const simulateWith = (name) => (value) => lab.simulate({ level: beginner, games: 1, bot, [name]: value });

const NEVER_RIGHT = [null, Number.NaN, { x: 1, y: 1 }, [[1], [2], [3]]];
const NO_COUNT = [...NEVER_RIGHT, undefined, -1, 1.5, 1e20, "1"];
const NO_OBJECT = [...NO_COUNT, 1];
const NO_OPTION = NO_OBJECT.filter((value) => value !== undefined);
const NO_POINT = [...NO_OPTION, [1], [1, 1, 1], [0.5, 1], [-1, 0], "12"];
const NO_OPTIONS = [...NO_OPTION, { sed: 1 }];
const NO_FIELD = [...NO_OBJECT, beginner, position, structuredClone(field)];
const NO_BOARD = [...NO_OBJECT, position, structuredClone(field), { ...beginner, mines: 81 }];
const NO_RECORD = [...NO_OBJECT, beginner, { ...record, cols: 6 }, { ...record, moves: [null] }];
const NO_MOVE = [...NO_OBJECT, { kind: "flag", x: 0, y: 0 }, { kind: "dig" }, { kind: "dig", x: 0.5, y: 0 }];
const NO_CHANCE = NO_COUNT.filter((value) => value !== 1);

test.each([
  ["Game", NO_BOARD, (board) => new lab.Game(board)],
  ["Game's options", NO_OPTIONS, (options) => new lab.Game(beginner, options)],
  ["Game's lay", [...NO_FIELD, field], (laid) => new lab.Game(beginner, { lay: () => laid }).dig(0, 0)],
  ["shownTile", NO_COUNT, (cell) => game.shownTile(cell)],
  ["point", NO_COUNT, (cell) => game.geometry.point(cell)],
  ["neighbours", NO_COUNT, (cell) => game.geometry.neighbours(cell)],
  ["tileAt", [...NO_OBJECT, beginner], (seen) => lab.tileAt(seen, 0, 0)],
  ["Minefield", [...NO_OBJECT, "*.."], (mined) => new lab.Minefield({ cols: 3, rows: 1 }, mined)],
  ["fromPoints", NO_OBJECT, (points) => lab.Minefield.fromPoints(beginner, points)],
  ["withStart", NO_POINT, (start) => field.withStart(start)],
  ["randomMinefield", NO_OBJECT, (level) => lab.randomMinefield(level)],
  [
    "randomMinefield's options",
    [...NO_OPTIONS, { random: 1 }, { firstDig: "opening" }, { firstDig: "zero", start: [0, 0] }],
    (options) => lab.randomMinefield(beginner, options),
  ],
  ["minefieldByChance", NO_CHANCE, (chance) => lab.minefieldByChance(beginner, chance)],
  ["measureBoard", NO_FIELD, lab.measureBoard],
  ["zini", NO_FIELD, lab.zini],
  ["Random", NEVER_RIGHT, (seed) => new lab.Random(seed)],
  ["below", [...NO_COUNT, 0], (limit) => new lab.Random(1).below(limit)],
  ["chance", NO_CHANCE, (chance) => new lab.Random(1).chance(chance)],
  ["advise", [...NO_OBJECT, field], (seen) => lab.advise(seen)],
  ["advise's options", NO_OPTIONS, (options) => lab.advise(position, options)],
  ["findHint's cell", NO_POINT, (cell) => lab.findHint(position, { cell })],
  ["formatPercent", NO_CHANCE, (chance) => lab.formatPercent(chance)],
  ["generateNoGuess", [...NO_OPTIONS, { seed: 1 }], (options) => lab.generateNoGuess(beginner, options)],
  ["generateNoGuess's start", NO_POINT, (start) => lab.generateNoGuess(beginner, { start })],
  ["gradeMinefield", NO_POINT, (start) => lab.gradeMinefield(field, start)],
  ["playBot", [...NO_OBJECT, field], (given) => lab.playBot(given, bot)],
  ["simulate", [...NO_OPTIONS, beginner, bot], lab.simulate],
  ["simulate's level", NO_OPTION, simulateWith("level")],
  ["simulate's boards", NO_OPTION, simulateWith("boards")],
  ["simulate's seed", NEVER_RIGHT, simulateWith("seed")],
  ["newRecord", NO_BOARD, (board) => lab.newRecord(board)],
  ["Session", NO_RECORD, (given) => new lab.Session(given)],
  ["play", NO_MOVE, (move) => session().play(move)],
  ["mouse", NEVER_RIGHT, (x) => session().mouse("lc", x, 0)],
  ["subscribe", NO_OBJECT, (listener) => session().subscribe(listener)],
  ["playRecord", NO_RECORD, lab.playRecord],
  ["reviewGame", NO_RECORD, (given) => lab.reviewGame(given)],
  ["describeMove", [...NO_OBJECT, record.moves[0]], (move) => lab.describeMove(move)],
  ["summaryLines", [...NO_OBJECT, record], lab.summaryLines],
])("%s refuses bad arguments", (_, values, call) => {
  for (const value of values) {
    // The engine's own messages end without a full stop.
    expect(() => call(value), JSON.stringify(value)).toThrow(/^[A-Z(][^\n]*\.$/);
  }
});

test("a session whose lay gives another level's mines stays ready, and says why", () => {
  const waiting = session(lab.newRecord(beginner), { lay: () => ({ minefield: field }) });
  waiting.click(0, 0);
  expect(waiting.phase).toBe("ready");
  expect(waiting.layError.message).toBe("The minefield is 5x3/3, but the game is 9x9/10.");
});
