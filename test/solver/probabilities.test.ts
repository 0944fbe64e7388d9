import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COVERED, MINE } from "../../src/core/index.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { deduceAlone } from "../../src/solver/deduce.ts";
import { mineProbabilities } from "../../src/solver/index.ts";
import { UNKNOWN } from "../../src/solver/knowledge.ts";
import { Solver } from "../../src/solver/solver.ts";
import { position } from "../boards.ts";
import { hasSamples, sampleLines } from "../samples.ts";
import { layoutsOf, scattered, smallPositions } from "./brute.ts";

function expectChance(actual, expected) {
  if (expected === 0 || expected === 1) expect(actual).toBe(expected);
  else expect(Math.abs(actual - expected)).toBeLessThan(1e-11);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Nothing is NaN, and nothing called certain disagrees with the real board. */
function expectSound(chances, field) {
  const isSound = (chance, cell) =>
    field.tiles[cell] === MINE ? chance > 0 && chance <= 1 : chance >= 0 && chance < 1;
  expect(chances.every(isSound)).toBe(true);
}

describe("mineProbabilities", () => {
  it("agrees with brute force, whatever the mine total", () => {
    const check = (board, shift) => {
      const asked = { ...board, mines: Math.min(board.tiles.length, Math.max(0, board.mines + shift)) };
      const layouts = layoutsOf(asked);
      if (layouts.length === 0) return void expect(() => mineProbabilities(asked)).toThrow(/mine total/);
      const { chances, exact } = mineProbabilities(asked);
      expect(exact).toBe(true);
      chances.forEach((chance, cell) => {
        expectChance(chance, layouts.filter((mines) => mines.has(cell)).length / layouts.length);
      });
    };
    fc.assert(fc.property(smallPositions, fc.integer({ min: -2, max: 2 }), check), { numRuns: 600 });
  });

  it.runIf(hasSamples)("matches the outside positions", () => {
    for (const sample of sampleLines("positions/exact.jsonl")) {
      const result = mineProbabilities(parsePosition(sample.position));
      const frontier = new Map(sample.frontier.map(([x, y, chance]) => [`${x},${y}`, chance]));
      expect(result.exact).toBe(true);
      result.probabilities.forEach((row, y) => {
        row.forEach((chance, x) => {
          if (chance !== null) expectChance(chance, frontier.get(`${x},${y}`) ?? sample.elsewhere);
        });
      });
    }
  });

  it("ignores flags", () => {
    const result = mineProbabilities(position("F1./...", 1));
    expect([result.at(0, 0), result.at(1, 0), result.safe, result.mines]).toEqual([0.2, null, [], []]);
  });

  // Each block is "a 1 b 1 c": either b is a mine, or a and c are.
  const blocks = (count, mines, spare) => position(".1.1.".repeat(count) + ".".repeat(spare), mines);

  it.each([
    [3000, 0, 1],
    [3001, 1 / 3000, 2999 / 3000],
    [4500, 0.5, 0.5],
    [6000, 1, 0],
  ])("shares %d mines exactly among 3000 linked parts", (mines, outer, middle) => {
    const result = mineProbabilities(blocks(3000, mines, 0));
    expect(result.exact).toBe(true);
    expectChance(result.at(5000, 0), outer);
    expectChance(result.at(5002, 0), middle);
  });

  it("weighs a huge interior without overflow", () => {
    const result = mineProbabilities(blocks(200, 150_000, 1_000_000));
    expect(result.exact).toBe(true);
    expect(sum(result.chances)).toBeCloseTo(150_000, 3);
    expect(result.at(0, 0)).toBeCloseTo(result.at(5000, 0), 5);
  });

  it("keeps a nearly certain cell uncertain", () => {
    const result = mineProbabilities(blocks(300, 600 + 499_999, 500_000));
    expect([result.exact, result.safe, result.mines]).toEqual([true, [], []]);
    expectChance(result.at(2, 0), 1 / 500_300);
  });

  it("estimates past the mine total's budget, and claims nothing", () => {
    const result = mineProbabilities(blocks(20_000, 25_000, 0));
    expect([result.exact, result.safe, result.mines]).toEqual([false, [], []]);
    expect(result.at(0, 0)).toBeCloseTo(0.25, 3);
  });

  it("keeps its certainties and estimates the rest when out of budget", () => {
    const { position: board, field } = scattered(30, 30, 0.3, 0.3, 5);
    const exact = mineProbabilities(board);
    const rough = mineProbabilities(board, { budget: 0 });
    expect([exact.exact, rough.exact]).toEqual([true, false]);
    expectSound(rough.chances, field);
    expect(rough.safe.length).toBeGreaterThan(0);
    expect(exact.safe).toEqual(expect.arrayContaining(rough.safe));
    expect(exact.mines).toEqual(expect.arrayContaining(rough.mines));
    expect(
      sum(rough.chances.map((chance, cell) => Math.abs(chance - exact.chances[cell]))) / 576,
    ).toBeLessThan(0.04);
  });

  it("stays sound on a frontier far too wide to count", () => {
    const { position: board, field } = scattered(150, 150, 0.3, 0.35, 1);
    const result = mineProbabilities(board);
    expect(result.exact).toBe(false);
    expectSound(result.chances, field);
    expect(sum(result.chances) / field.mines).toBeCloseTo(1, 1);
  });

  it("names a number that cannot hold", () => {
    expect(() => mineProbabilities(position("3./11", 1))).toThrow("the 3 at row 1, column 1 has too few");
  });

  it("names numbers that contradict each other, and none to spare", () => {
    const check = (board, draw, number) => {
      const open = [...board.tiles.keys()].filter((cell) => board.tiles[cell] !== COVERED);
      fc.pre(open.length > 0);
      const changed = { ...board, tiles: board.tiles.with(open[draw % open.length], number) };
      fc.pre(layoutsOf(changed, { useTotal: false }).length === 0);
      let message = "";
      try {
        mineProbabilities(changed);
      } catch (error) {
        message = error.message;
      }
      const named = [...message.matchAll(/row (\d+), column (\d+)/g)].map(
        ([, y, x]) => (y - 1) * board.cols + (x - 1),
      );
      const fitsOnly = (clues) => layoutsOf(changed, { useTotal: false, clues }).length > 0;
      expect(fitsOnly(named)).toBe(false);
      for (const dropped of named) expect(fitsOnly(named.filter((clue) => clue !== dropped))).toBe(true);
    };
    const tiny = smallPositions.filter(({ tiles }) => tiles.filter((tile) => tile === COVERED).length <= 11);
    fc.assert(fc.property(tiny, fc.nat(), fc.nat(4), check), { numRuns: 150 });
  });
});

describe("looking ahead", () => {
  it("recounts after a supposed number as a fresh count does, and undoes it", () => {
    for (let seed = 0; seed < 40; seed++) {
      const { position: board, field } = scattered(12, 8, 0.22, 0.25, seed);
      const solver = new Solver(board);
      const { known, counter } = solver;
      known.load(board);
      solver.analyse();
      const { logLayouts } = counter;
      const mark = known.trailLength;
      const cell = field.tiles.findLastIndex(
        (tile, at) => tile !== MINE && known.state[known.lattice.spot(at)] === UNKNOWN,
      );
      const spot = known.lattice.spot(cell);
      const safety = 1 - counter.riskAt(spot);
      let chances = 0;
      for (let number = 0; number <= 8; number++) {
        known.reveal(spot, number);
        if (deduceAlone(known) && counter.recount()) {
          chances += Math.exp(counter.logLayouts - logLayouts);
          mineProbabilities({ ...board, tiles: board.tiles.with(cell, number) }).chances.forEach(
            (chance, other) => {
              const at = known.lattice.spot(other);
              if (known.state[at] === UNKNOWN) expectChance(counter.riskAt(at), chance);
            },
          );
        }
        known.undoTo(mark);
      }
      expect(chances).toBeCloseTo(safety, 9);
    }
  });
});
