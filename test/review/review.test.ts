import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isOpen, LEVELS, MINE, Random, randomMinefield } from "../../src/core/index.ts";
import { applyMove, newRecord, startGame } from "../../src/play/index.ts";
import { describeMove, reviewGame, summaryLines } from "../../src/review/index.ts";
import { layoutsOf } from "../solver/brute.ts";
import { game, onRow } from "./games.ts";

const verdicts = (record) => reviewGame(record).moves.map(({ verdict }) => verdict);
const last = (record) => reviewGame(record).moves.at(-1);

describe("verdicts", () => {
  it("passes a game of pure logic", () => {
    const review = reviewGame(onRow("m0,0 c0,1 d3,0@2000"));
    expect(review.moves.map(({ verdict }) => verdict)).toEqual(["start", "mark", "safe", "safe"]);
    expect(review).toMatchObject({
      result: "won",
      summary: "Won without a guess.",
      cause: null,
      survival: 1,
    });
    expect(review).toMatchObject({ bbbv: 3, left: 2, right: 1, chords: 1, bbbvPerSecond: 1.5, ioe: 0.75 });
  });

  it("shows why a provable mine was one", () => {
    const review = reviewGame(onRow("d2,0"));
    expect(review).toMatchObject({ result: "lost", cause: "mistake", survival: 0, solvedBbbv: 1 });
    expect(review.summary).toBe("Lost to a mistake: the numbers showed that row 1, column 3 was a mine.");
    expect(review.moves[1].proof.at(-1).mines).toContainEqual([2, 0]);
  });

  it("calls a lost coin toss bad luck", () => {
    const review = reviewGame(game("*./../..", "d0,2 d0,0", [0, 2]));
    expect(review.moves[1]).toMatchObject({ verdict: "forced-guess", risk: 0.5, best: { risk: 0.5 } });
    expect(review.summary).toMatch(/^Lost to bad luck: .* risk of 50%, in a guess that no number could/);
  });

  it("tells a forced guess that was poor from the best one", () => {
    const review = reviewGame(game(".*..../....../....../.....*", "d0,0 d1,0", [0, 0]));
    expect(review.cause).toBe("poor-guess");
    expect(review.summary).toMatch(/risk of 33%, against 5% at row/);
  });

  it("gives a needless guess the move that was there", () => {
    const review = reviewGame(game("*..../..*../.....", "d0,2 d0,0", [0, 2]));
    const { verdict, hint, risk } = review.moves[1];
    expect([verdict, risk, review.cause]).toEqual(["needless-guess", 0.5, "needless-guess"]);
    expect(hint.steps.at(-1).safe).toContainEqual(hint.cell);
    expect(review.summary).toContain(`row ${hint.cell[1] + 1}, column ${hint.cell[0] + 1} was provably safe`);
  });

  it("does not blame a player for taking at once a guess that nothing could settle", () => {
    expect(last(game("*./../../../../**/..", "d0,3 d0,0", [0, 3]))).toMatchObject({
      verdict: "forced-guess",
      unavoidable: true,
    });
  });

  it("judges a chord by all that it digs, and names the wrong flag", () => {
    const review = reviewGame(onRow("m1,0 c0,1"));
    expect(review.moves[1]).toMatchObject({ verdict: "wrong-flag", provable: true });
    expect(review.moves[2]).toMatchObject({ verdict: "provable-mine", wrongFlags: [[1, 0]], fatal: true });
    expect(review.summary).toContain("trusted a wrong flag at row 1, column 2");
  });

  it("says why each wasted click did nothing", () => {
    const { moves } = reviewGame(onRow("d-1,0 d0,2 m0,2 c0,0 c0,2 c1,1 m0,0 d0,0 m2,0 m1,0 m4,0 c2,1"));
    expect(moves.flatMap(({ waste }) => waste ?? [])).toEqual([
      ...["off-board", "already-open", "already-open", "not-a-number"],
      ...["nothing-left", "too-few-flags", "flagged", "too-many-flags"],
    ]);
    expect(describeMove(moves.at(-1))).toBe(
      "The chord at row 2, column 3 did nothing: the number had too many flags.",
    );
  });

  it("takes a first dig as safe only where the game promised it", () => {
    expect(last(game("*.../....", "d3,1"))).toMatchObject({ verdict: "forced-guess", risk: 1 / 8 });
    expect(last(game("*.../....", "d3,1", [2, 1]))).toMatchObject({
      verdict: "needless-guess",
      start: [2, 1],
    });
  });

  it("judges undone moves, and forgets what they showed", () => {
    expect(reviewGame(onRow("d0,0 u d1,0 d3,0")).summary).toBe(
      "Won without a guess, after undoing one explosion.",
    );
    expect(verdicts(game("*./../..", "d0,2 d1,0 u d1,0", [0, 2]))).toEqual([
      "start",
      "forced-guess",
      "forced-guess",
    ]);
  });

  it("explains only the fatal move when asked for figures alone", () => {
    const { moves } = reviewGame(game(".*..../....../....../.....*", "d0,0 d1,1 d1,0", [0, 0]), {
      explain: false,
    });
    expect(moves.map(({ best, hint }) => Boolean(best ?? hint))).toEqual([false, false, true]);
  });

  it("refuses what is not a game", () => {
    expect(() => reviewGame(newRecord(LEVELS.beginner))).toThrow(/has not begun/);
    expect(() => reviewGame(undefined)).toThrow(/record of a game/);
  });
});

describe("the summary", () => {
  it("lists the longest waits between moves that did something", () => {
    const review = reviewGame(onRow("m0,0@3000 c0,2@3500 m2,0@7000 m4,0@7200 d1,0@8000"));
    expect(summaryLines(review)).toEqual([
      "Unfinished, so far without a guess.",
      "Chance of surviving the risks taken: 100%. Wrong flags: 0. Wasted clicks: 1.",
      "Time 8.00 s   3BV 2/3   3BV/s 0.25   Clicks 6   IOE 0.33   ZiNi 3",
      "Longest hesitations: 4.00 s before the right click at row 1, column 3; 3.00 s before the right click at row 1, column 1; 0.80 s before the dig at row 1, column 2.",
    ]);
  });

  it("has no rates for a game of no time or no clicks", () => {
    expect(reviewGame(game("*.", ""))).toMatchObject({ bbbvPerSecond: null, ioe: null, moves: [] });
  });
});

/** Clicks at random, mostly on safe cells, and takes back every loss. */
function carelessGame(level, seed, clicks) {
  const random = new Random(seed);
  const minefield = randomMinefield(level, { random });
  const record = newRecord(minefield, { moves: [] });
  const played = startGame(record);
  for (let time = 0; time < clicks && played.state !== "won"; time++) {
    const cell = random.below(minefield.tiles.length);
    const [x, y] = minefield.geometry.point(cell);
    const digs = random.chance(minefield.tiles[cell] === MINE ? 0.15 : 0.8);
    const kind = isOpen(played.position.tiles[cell]) ? "chord" : digs ? "dig" : "mark";
    const move =
      played.state === "lost" || random.chance(0.05) ? { kind: "undo", time } : { kind, x, y, time };
    record.moves.push(move);
    applyMove(played, move);
  }
  return record;
}

describe("against counting every layout", () => {
  it("finds the same risk and verdict for each dig and chord", () => {
    const seen = new Set();
    const check = (cols, rows, mines, seed) => {
      const record = carelessGame({ cols, rows, mines }, seed, 50);
      const judged = new Map(reviewGame(record).moves.map((move) => [move.index, move]));
      const played = startGame(record);
      record.moves.forEach((move, index) => {
        const before = { ...played.position, tiles: played.position.tiles.slice() };
        if (!applyMove(played, move) || !["dig", "chord"].includes(move.kind)) return;
        const layouts = layoutsOf(before);
        const riskOf = (cells) =>
          layouts.filter((mined) => cells.some((cell) => mined.has(cell))).length / layouts.length;
        const cell = played.geometry.cell(move.x, move.y);
        const dug =
          move.kind === "dig"
            ? [cell]
            : played.geometry.neighbours(cell).filter((other) => played.changed.includes(other));
        const risk = riskOf(dug);
        const hadSafe = [...before.tiles.keys()].some(
          (other) => !isOpen(before.tiles[other]) && riskOf([other]) === 0,
        );
        const found = judged.get(index);
        const guess = hadSafe && !found.unavoidable ? "needless-guess" : "forced-guess";
        expect(found.verdict).toBe(risk === 0 ? "safe" : risk === 1 ? "provable-mine" : guess);
        expect(found.risk ?? 0).toBeCloseTo(risk, 9);
        if (found.verdict === "needless-guess")
          expect(riskOf([played.geometry.cell(...found.hint.cell)])).toBe(0);
        if (found.proof)
          expect(found.proof.at(-1).mines.some((mine) => dug.includes(played.geometry.cell(...mine)))).toBe(
            true,
          );
        if (found.unavoidable) {
          // Whatever else is dug, some layout that shows the same numbers has the other outcome.
          const doubt = dug.find((other) => riskOf([other]) > 0);
          const shows = (mined, at) =>
            played.geometry.neighbours(at).filter((other) => mined.has(other)).length;
          const certain = [...before.tiles.keys()].filter((other) => riskOf([other]) === 0);
          for (const mined of layouts) {
            const twins = layouts.filter((other) =>
              certain.every((at) => shows(other, at) === shows(mined, at)),
            );
            expect(twins.some((other) => other.has(doubt) !== mined.has(doubt))).toBe(true);
          }
        }
        seen.add(`${move.kind} ${found.unavoidable ? "unavoidable" : found.verdict}`);
      });
    };
    const sizes = [
      fc.integer({ min: 2, max: 5 }),
      fc.integer({ min: 3, max: 4 }),
      fc.integer({ min: 1, max: 4 }),
    ];
    fc.assert(fc.property(...sizes, fc.nat(), check), { numRuns: 300 });
    expect(seen.size).toBeGreaterThanOrEqual(9);
  });

  it("marks its risks as estimates once a game is too tangled to count", () => {
    const minefield = randomMinefield({ cols: 41, rows: 41, mines: 600 }, { random: new Random(1) });
    const lattice = Array.from({ length: 400 }, (_, at) => ({
      kind: "dig",
      x: (at % 20) * 2 + 1,
      y: Math.floor(at / 20) * 2 + 1,
      time: at,
    }));
    const moves = lattice.filter(({ x, y }) => !minefield.hasMine(x, y));
    const review = reviewGame(newRecord(minefield, { moves }), { explain: false });
    expect(review.exact).toBe(false);
    const risks = review.moves.filter(({ verdict }) => verdict.endsWith("guess")).map(({ risk }) => risk);
    expect(risks.every((risk) => risk > 0 && risk < 1)).toBe(true);
    expect(summaryLines(review)[1]).toContain("about");
  });
});
