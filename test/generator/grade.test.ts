import { expect, test } from "vitest";
import { isOpen, Random, randomMinefield } from "../../src/core/index.ts";
import { hasSealedFiftyFifty } from "../../src/generator/fifty-fifty.ts";
import { gradeMinefield } from "../../src/generator/index.ts";
import { Playthrough } from "../../src/generator/playthrough.ts";
import { field, position } from "../boards.ts";
import { replay } from "./brute.ts";

function isSealed(minefield) {
  const { layout } = Playthrough.borrow(minefield);
  layout.load(minefield);
  return hasSealedFiftyFifty(layout);
}

test.each([
  [".../.../..*", "simple"],
  [".../.../*.*", "pairs"],
  ["..*..", "deep"],
])("%s is %s", (text, logic) => {
  expect(gradeMinefield(field(text, [0, 0]))).toMatchObject({ cleared: true, logic, exact: true });
});

test("a board that needs a guess gives the position where logic stops", () => {
  expect(gradeMinefield(field("..**/..*."), [0, 0])).toEqual({
    cleared: false,
    logic: undefined,
    exact: true,
    position: position("02F./02F.", 3),
  });
});

test("grades and last positions agree with brute force, and a sealed 50/50 always needs a guess", () => {
  const random = new Random(1);
  const seen = new Set();
  for (let i = 0; i < 500; i++) {
    const [cols, rows] = [3 + random.below(6), 2 + random.below(6)];
    const level = { cols, rows, mines: random.below(Math.ceil((cols * rows) / 3)) };
    const opening = i % 4 > 0 && cols * rows - level.mines >= 9;
    const start = [random.below(cols), random.below(rows)];
    const minefield = randomMinefield(level, { random, start, firstDig: opening ? "opening" : "safe" });
    const { logic, position: last } = gradeMinefield(minefield);
    const opened = [...last.tiles.keys()].filter((cell) => isOpen(last.tiles[cell]));
    expect({ logic, opened }).toEqual(replay(minefield));
    seen.add(opening && isSealed(minefield) ? `sealed ${logic}` : logic);
  }
  expect(seen).toEqual(new Set(["simple", "pairs", "deep", undefined, "sealed undefined"]));
});

test.each([
  ["*..*./**.*./*..*.", true],
  ["*..*./**.../*..*.", false],
  ["*..*/..*./.*../*..*", true],
  ["..../..*./.*../....", false],
])("%s holds a sealed 50/50: %s", (text, sealed) => {
  expect(isSealed(field(text))).toBe(sealed);
});

test("grading needs a minefield and a safe start", () => {
  expect(() => gradeMinefield(field("..*"))).toThrow("no start cell");
  expect(() => gradeMinefield(field("..*"), [2, 0])).toThrow("is a mine");
  expect(() => gradeMinefield(field("..*"), [3, 0])).toThrow("not on the board");
  expect(() => gradeMinefield("..*")).toThrow(TypeError);
});
