import { expect, test } from "vitest";
import { LEVELS, MINE, Random } from "../../src/core/index.ts";
import { generateNoGuess, gradeMinefield } from "../../src/generator/index.ts";
import { replay } from "./brute.ts";

const make = (cols, rows, mines, options = {}) =>
  generateNoGuess({ cols, rows, mines }, { random: new Random(1), ...options });

test.each([
  [9, 9, 10, true, 20],
  [16, 16, 40, true, 4],
  [30, 16, 99, true, 1],
  [30, 20, 130, true, 1],
  [3, 30, 10, true, 2],
  [30, 16, 170, false, 1],
  [12, 12, 60, false, 3],
  [4, 80, 80, false, 1],
])("brute force clears %ix%i with %i mines, at the grade asked for", (cols, rows, mines, uniform, count) => {
  const random = new Random(2);
  for (const logic of [undefined, "simple", "pairs", "deep"]) {
    for (let i = 0; i < count; i++) {
      const board = make(cols, rows, mines, { logic, random });
      expect(board).toMatchObject({ uniform, logic: logic ?? board.logic, minefield: { cols, rows, mines } });
      expect(board.minefield.at(...board.minefield.start)).toBe(0);
      expect(replay(board.minefield).logic).toBe(board.logic);
    }
  }
});

test.each([
  [30, 16, 240],
  [2, 30, 12],
  [1, 20, 5],
  [1, 20, 18],
  [9, 9, 77],
])("it reaches %ix%i with %i mines", (cols, rows, mines) => {
  const { minefield, logic } = make(cols, rows, mines);
  expect(minefield.mines).toBe(mines);
  expect(replay(minefield).logic).toBe(logic);
});

test.each([
  [1000, 1000, 180_000],
  [3, 5000, 3000],
  [1, 200_000, 2],
])("it reaches %ix%i with %i mines, by its own grader", (cols, rows, mines) => {
  const { minefield, logic } = make(cols, rows, mines);
  expect(minefield.mines).toBe(mines);
  expect(gradeMinefield(minefield).logic).toBe(logic);
});

test.each([
  [170, 100, 0.03],
  [240, 12, 0.08],
])("repair does not sweep %i mines away from the start, or into slabs", (mines, count, tolerance) => {
  const random = new Random(3);
  const fifths = Array(5).fill(0);
  let buried = 0;
  for (let i = 0; i < count; i++) {
    const { minefield } = make(30, 16, mines, { start: [1, 8], random });
    const { geometry, tiles } = minefield;
    for (const [x, y] of minefield.minePoints()) {
      fifths[Math.floor(x / 6)]++;
      if (geometry.neighbours(geometry.cell(x, y)).every((cell) => tiles[cell] === MINE)) buried++;
    }
  }
  expect(buried / count).toBeLessThan(0.05 * mines);
  for (const [fifth, found] of fifths.entries()) {
    const density = found / count / (fifth === 0 ? 96 - 9 : 96);
    expect(Math.abs(density - mines / (480 - 9))).toBeLessThan(tolerance);
  }
});

test.each([99, 170])("a seed gives the same board of %i mines, whatever came before", (mines) => {
  const { minefield } = make(30, 16, mines);
  const other = make(30, 16, mines, { random: new Random(2), logic: "deep" });
  expect(other.minefield.tiles).not.toEqual(minefield.tiles);
  expect(make(30, 16, mines).minefield).toEqual(minefield);
});

test.each([
  [2, 30, 11, {}, "impossible", "Ask for an even number"],
  [1, 20, 5, { logic: "pairs" }, "impossible", "a wider board"],
  [9, 9, 79, {}, "impossible", "at most 77"],
  [9, 9, 75, { start: [4, 4] }, "impossible", "Start in a corner, or ask for at most 72"],
  [9, 9, 1, { logic: "deep" }, "out-of-budget", "Try more mines"],
])("%ix%i with %i mines and %j says what to change", (cols, rows, mines, options, code, advice) => {
  expect(() => make(cols, rows, mines, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(advice) }),
  );
});

test("bad arguments are named", () => {
  for (const bad of [Number.NaN, -1, 1.5, "9", undefined]) {
    expect(() => make(bad, 9, 10)).toThrow("The number of columns");
    expect(() => make(9, 9, bad)).toThrow("The number of mines");
  }
  expect(() => make(9, 9, 81)).toThrow("from 0 to 80");
  expect(() => make(3000, 3000, 10)).toThrow("at most 4,000,000 cells");
  expect(() => make(9, 9, 10, { start: [9, 0] })).toThrow("not on the board");
  expect(() => make(9, 9, 10, { logic: "hard" })).toThrow("simple, pairs, deep");
  expect(() => generateNoGuess(LEVELS.beginner, { random: Math.random })).toThrow(TypeError);
});
