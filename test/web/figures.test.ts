import { expect, test } from "vitest";
import { byKind, figuresOf, movingAverage } from "../../src/web/stats/figures.ts";

const BEGINNER = { cols: 9, rows: 9, mines: 10, noGuess: true };

/** W is a win and L a loss; in lower case, with help. */
const games = (letters) =>
  Array.from(letters, (letter) => ({
    ...BEGINNER,
    won: /w/i.test(letter),
    unranked: /[wl]/.test(letter) ? ["helped"] : [],
  }));

test("a game with help is counted as played, and neither makes nor breaks a streak", () => {
  const { wins, ...counts } = figuresOf(games("WWlWLwWw"));
  expect(wins).toHaveLength(4);
  expect(counts).toEqual({ played: 8, ranked: 5, streak: 1, bestStreak: 3 });
});

test("levels, modes and daily boards keep separate records", () => {
  const others = [{ noGuess: false }, { mines: 11 }, { daily: "2030-01-01" }, { daily: "2030-01-02" }, {}];
  const kinds = byKind(others.map((other) => ({ ...BEGINNER, ...other })));
  expect(Array.from(kinds, ([kind, { length }]) => `${kind}: ${length}`)).toEqual([
    "Beginner · classic: 1",
    "9×9, 11 mines · no-guess: 1",
    "Daily board: 2",
    "Beginner · no-guess: 1",
  ]);
});

test("the moving average starts from the first value", () => {
  expect(movingAverage([2, 4, 6, 20], 2)).toEqual([2, 3, 5, 13]);
});
