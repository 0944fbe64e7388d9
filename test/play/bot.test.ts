import { describe, expect, it } from "vitest";
import { COVERED, Game, isOpen, LEVELS, MINE } from "../../src/core/index.ts";
import { dealBoard, newDeal } from "../../src/play/deal.ts";
import { BotError, playBot, simulate } from "../../src/play/index.ts";
import { resultOf } from "../../src/play/score.ts";
import { createBot } from "../../src/solver/index.ts";
import { field, shown } from "../boards.ts";

const firstCovered = ({ tiles, cols }) => [
  tiles.indexOf(COVERED) % cols,
  Math.floor(tiles.indexOf(COVERED) / cols),
];

function started() {
  const game = new Game(field(".*../..../...*"));
  game.dig(0, 0);
  return game;
}

describe("playBot", () => {
  it("digs a list in order, passing over cells that the same turn opened", () => {
    const game = new Game(field("..../..../*.*."));
    expect(
      playBot(game, () => [
        [0, 0],
        [1, 0],
        [0, 0],
        [1, 2],
        [3, 2],
      ]),
    ).toBe(true);
  });

  it("stops at a mine", () => {
    const game = started();
    expect(
      playBot(game, () => [
        [1, 0],
        [2, 0],
      ]),
    ).toBe(false);
    expect(shown(game)).toBe("1!../..../...*");
  });

  it("shows the bot one object a game, holding only what a player sees", () => {
    const seen = new Set();
    const game = started();
    playBot(game, function (position) {
      expect(this).toBeUndefined();
      expect(position).toEqual(game.position);
      expect(position.tiles.buffer).not.toBe(game.position.tiles.buffer);
      expect(new Uint8Array(position.tiles.buffer)).not.toContain(MINE);
      seen.add(position);
      return isOpen(position.tiles[2]) ? [1, 0] : [2, 0];
    });
    expect(seen.size).toBe(1);
  });

  it("takes a player's flag off a cell that it digs", () => {
    const game = new Game(field(".*"));
    game.mark(0, 0);
    expect(playBot(game, () => [0, 0])).toBe(true);
  });

  it.each([
    [() => [4, 0], /dug \[4, 0\], off the board: x runs from 0 to 3/],
    [() => [0, 0], /dug \[0, 0\], which is already open/],
    [() => [1.5, 0], /returned \[1.5, 0\] as a move/],
    [() => ["1", "1"], /returned \["1", "1"\] as a move/],
    [() => [[1, 1, 1]], /returned \[1, 1, 1\] as a move/],
    [() => ({ x: 1, y: 1 }), /returned an object as a move/],
    [() => 5, /returned 5 as a move/],
    [() => [], /made no move: it returned \[\]/],
    [() => {}, /made no move: it returned undefined/],
    [() => Promise.reject(new Error("late")), /returned a promise/],
    [() => JSON.parse("{"), /threw SyntaxError/],
    [(position) => Object.assign(position, { mines: 0 }), /threw TypeError/],
    [({ tiles }) => tiles.fill(0, -1) && [1, 1], /changed its position/],
    [({ tiles }) => structuredClone(tiles, { transfer: [tiles.buffer] }) && [1, 1], /changed its position/],
  ])("names the fault of %s and leaves the game as it was", (bot, message) => {
    const game = started();
    expect(() => playBot(game, bot)).toThrow(message);
    expect(() => playBot(game, bot)).toThrow(BotError);
    expect(shown(game)).toBe("1.../..../....");
  });
});

describe("simulate", () => {
  const level = LEVELS.beginner;

  it("gives one result for one seed", () => {
    const run = (seed) => simulate({ level, games: 300, seed, bot: createBot("fast") }).wins;
    expect(run(1)).toBe(run("1"));
    expect(new Set([1, 2, 3, 4].map(run)).size).toBeGreaterThan(1);
  });

  it("finds a win rate that is known exactly", () => {
    // After a corner of a 2x2 board with one mine, two of three cells must be dug blind.
    const { interval } = simulate({
      level: { cols: 2, rows: 2, mines: 1 },
      games: 5000,
      seed: 1,
      bot: firstCovered,
    });
    expect(interval[0]).toBeLessThan(1 / 3);
    expect(interval[1]).toBeGreaterThan(1 / 3);
  });

  it("plays a rival on the same boards", () => {
    const { wins, rival } = simulate({
      level,
      games: 200,
      seed: 1,
      bot: createBot("fast"),
      rival: createBot("fast"),
    });
    expect(rival).toMatchObject({ wins, difference: 0 });
    expect(rival.differenceInterval[1]).toBeLessThan(0.015);
  });

  it("digs a board's own start, then the given one, and moves no mine", () => {
    const boards = [field("*.", [1, 0]), field("*."), field(".*")];
    expect(simulate({ boards, start: [0, 0] })).toMatchObject({ games: 3, wins: 2 });
    expect(simulate({ boards, bot: () => [1, 0], games: 2 })).toMatchObject({ games: 2, wins: 2 });
  });

  it("names the game in which a bot failed", () => {
    const boards = [field("*.", [1, 0]), field("*.")];
    expect(() => simulate({ boards, bot: () => [] })).toThrow(/^Game 2: The bot made no move/);
  });

  it.each([LEVELS.expert, { cols: 9, rows: 9, probability: 0.6 }])("deals an opening on %o", (level) => {
    const deal = newDeal({ level, firstDig: "opening", seed: 1 });
    for (let index = 0; index < 20; index++) expect(dealBoard(deal, index).at(3, 3)).toBe(0);
  });

  it.each([
    { games: 0 },
    { games: Number.NaN },
    { start: [30, 0] },
    { firstDig: "lucky" },
    { level: { cols: 2, rows: 2, mines: 4 } },
    { level: { cols: 3, rows: 3, mines: 5 }, firstDig: "opening" },
    { level: { cols: 2, rows: 2, probability: 2 } },
  ])("refuses %o", (options) => {
    expect(() => simulate(options)).toThrow(RangeError);
  });
});

describe("intervals", () => {
  const rate = (wins, games) => resultOf({ games, wins, rivalWins: 0, bothWon: 0 }, 0, false).interval;

  it("ends a rate's interval where the result is 1.96 standard deviations away", () => {
    for (const end of rate(81, 263)) {
      expect(Math.abs(81 / 263 - end) / Math.sqrt((end * (1 - end)) / 263)).toBeCloseTo(1.96, 3);
    }
    expect([rate(0, 20)[0], rate(20, 20)[1], rate(0, 0)]).toEqual([0, 1, [0, 1]]);
  });

  it("covers a known difference about 95 times in 100", () => {
    // On a 2x2 board each of these wins a third of the games, and never the same ones.
    const last = ({ tiles }) => [tiles.lastIndexOf(COVERED) % 2, tiles.lastIndexOf(COVERED) >> 1];
    const options = { level: { cols: 2, rows: 2, mines: 1 }, games: 60, bot: firstCovered, rival: last };
    const runs = Array.from(
      { length: 400 },
      (_, seed) => simulate({ ...options, seed }).rival.differenceInterval,
    );
    const covered = runs.filter(([low, high]) => low <= 0 && high >= 0).length / runs.length;
    expect(covered).toBeGreaterThan(0.92);
    expect(covered).toBeLessThan(0.98);
  });
});
