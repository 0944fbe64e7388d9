import { expect, test } from "vitest";
import { Geometry, Minefield, MinesweeperError, Random } from "../../src/core/index.ts";
import { generateNoGuess } from "../../src/generator/index.ts";
import { choices, replay } from "./brute.ts";

const keyOf = (minefield) => minefield.minePoints().join(" ");

/** The grade of every no-guess board, by its mines. The start is an opening if there is room. */
function allNoGuess(level, start) {
  const geometry = Geometry.of(level);
  const first = geometry.cell(...start);
  const others = [...Array(geometry.cellCount).keys()].filter((cell) => cell !== first);
  const far = others.filter((cell) => !geometry.neighbours(first).includes(cell));
  const grades = new Map();
  for (const cells of choices(far.length >= level.mines ? far : others, level.mines)) {
    const minefield = Minefield.fromPoints(
      level,
      cells.map((cell) => geometry.point(cell)),
      start,
    );
    const { logic } = replay(minefield);
    if (logic) grades.set(keyOf(minefield), logic);
  }
  return grades;
}

function expectUniform(level, start, logic, grades, each) {
  const wanted = [...grades].filter(([, grade]) => grade === (logic ?? grade));
  const counts = new Map(wanted.map(([key]) => [key, 0]));
  const random = new Random(`${start} ${logic}`);
  const where = JSON.stringify({ level, start, logic });
  const draw = () => generateNoGuess(level, { start, logic, random });
  if (counts.size === 0) return expect(draw, where).toThrow(MinesweeperError);
  for (let i = 0; i < each * counts.size; i++) {
    const board = draw();
    const key = keyOf(board.minefield);
    if (!board.uniform || !counts.has(key) || board.logic !== grades.get(key))
      expect.fail(`${where}: ${key}`);
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const freedom = counts.size - 1;
  expect(Math.min(...counts.values()), where).toBeGreaterThan(0);
  expect(chiSquare, where).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom) + 12);
}

test.each([
  [5, 4, 4, [0, 0]],
  [4, 5, 5, [1, 0]],
  [3, 7, 3, [1, 3]],
])(
  "on %ix%i with %i mines every no-guess board is equally likely, of any grade and of each",
  (cols, rows, mines, start) => {
    const grades = allNoGuess({ cols, rows, mines }, start);
    expect(new Set(grades.values()).size).toBe(3);
    for (const logic of [undefined, "simple", "pairs", "deep"]) {
      expectUniform({ cols, rows, mines }, start, logic, grades, 60);
    }
  },
);

test.each([
  [1, 1],
  [2, 1],
  [1, 3],
  [8, 1],
  [2, 2],
  [2, 3],
  [6, 2],
  [3, 3],
  [4, 3],
])(
  "%ix%i gives all the boards that exist, and refuses the rest, whatever the mines and start",
  (cols, rows) => {
    for (let mines = 0; mines < cols * rows; mines++) {
      for (let cell = 0; cell < Math.ceil((cols * rows) / 2); cell++) {
        const start = [cell % cols, Math.floor(cell / cols)];
        const grades = allNoGuess({ cols, rows, mines }, start);
        for (const logic of [undefined, "simple", "pairs", "deep"]) {
          expectUniform({ cols, rows, mines }, start, logic, grades, 20);
        }
      }
    }
  },
);
