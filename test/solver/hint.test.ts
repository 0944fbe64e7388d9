import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COVERED } from "../../src/core/index.ts";
import { advise, findHint, formatPercent, wholePercent } from "../../src/solver/index.ts";
import { position } from "../boards.ts";

const briefs = (text, mines, options?) => findHint(position(text, mines), options).steps.map((s) => s.brief);

describe("the words of a hint", () => {
  it("go from a mine to the cells that it makes safe", () => {
    const hint = findHint(position("1.1..", 2));
    expect(hint.steps.map((step) => step.brief)).toEqual([
      "This 1 touches only one covered cell, so that is a mine.",
      "This 1 then has its mine, so its other neighbour is safe.",
    ]);
    expect(hint.steps[1]).toMatchObject({
      text: "The 1 at row 1, column 3 then has its mine, so its other neighbour is safe (row 1, column 4).",
      clues: [[2, 0]],
      cells: [[1, 0]],
      safe: [[3, 0]],
    });
  });

  it("fold away a mine that is flagged, but still rest on its number", () => {
    expect(briefs("1F1..", 2)).toEqual([
      "This 1 already has its mine flagged, so its other neighbour is safe.",
    ]);
    expect(findHint(position("1F1..", 2))).toMatchObject({ folded: [[1, 0]], clues: { length: 2 } });
  });

  it("point out a wrong flag", () => {
    expect(findHint(position("1.1F.", 2))).toMatchObject({ cell: [3, 0], wrongFlag: true });
    expect(briefs("1.1F.", 2).at(-1)).toMatch(/the flag on it is wrong: take it off\.$/);
  });

  it.each([
    ["1-1", ".../111", 1],
    ["1-2", "...../22211", 3, [4, 0]],
    ["1-2-1", ".../121", 2],
    ["1-2-2-1", "..../1221", 2],
  ])("name the %s pattern", (name, text, mines, cell = undefined) => {
    const { steps } = findHint(position(text, mines), { cell });
    expect(steps[0].pattern).toBe(name);
    expect(steps[0].brief).toContain(`the ${name} pattern.`);
  });

  it("follow a supposition to its clash", () => {
    expect(briefs("..../..../.221/.200/.200/.2../....", 8, { cell: [0, 1] })).toMatchInlineSnapshot(`
      [
        "Suppose this cell were a mine.",
        "Then the right-hand 2 would need two mines, but would have only one cell apart from those it shares with the left-hand 2. So the shared cells would hold at least one. That would be all that the left-hand 2 still needs, so its other neighbours would be safe.",
        "But then this 2 would have only one cell left for its two mines. That is impossible, so the cell we started from is safe.",
      ]
    `);
  });

  it("count the mines only as a last resort", () => {
    expect(findHint(position("1.1..", 1)).usesMineCount).toBe(false);
    expect(briefs("1../...", 1)).toEqual([
      "Count the mines: the board has one. This 1 needs one mine. That leaves none for anywhere else, so every other covered cell is safe.",
    ]);
  });

  it("list only some of the cells where a count settles very many", () => {
    const tiles = new Uint8Array(300 * 300).fill(COVERED);
    const hint = findHint({ cols: 300, rows: 300, mines: 0, tiles }, { cell: [299, 299] });
    expect(hint.steps[0].safe).toHaveLength(10_001);
    expect(hint.steps[0].safe.at(-1)).toEqual([299, 299]);
  });

  it("are refused for an impossible position or a cell off the board", () => {
    expect(() => findHint(position("1.0", 1))).toThrow(expect.objectContaining({ code: "impossible" }));
    expect(() => findHint(position("1.1", 1), { cell: [3, 0] })).toThrow(RangeError);
  });
});

describe("advise", () => {
  it("gives the hint where there is one", () => {
    const advice = advise(position("1F1..", 2));
    expect(advice).toMatchObject({ kind: "safe", hint: { cell: [3, 0] }, text: advice.hint.steps[0].text });
  });

  it("says that no cell is safe, and gives the best guess with its risk", () => {
    const advice = advise(position("1./..", 1));
    expect(advice).toMatchObject({ kind: "guess", guess: { risk: expect.closeTo(1 / 3) } });
    expect(advice.text).toMatch(
      /^No cell is certainly safe.* row \d, column \d: its chance of a mine is 33%\./,
    );
    expect(advice.brief).toContain("The best guess is this cell");
    expect(advise(position("1F/FF", 1)).text).toContain("Take its flag off first.");
  });

  it("shows the safest cell beside a better guess, and the chance to win", () => {
    const { text } = advise(position("...1/..../....", 4), { search: true });
    expect(text).toMatch(/is 38%\. The cell at row \d, column \d is safer \(33%\).*chance to win is 42%\.$/);
  });

  it("says when a risk cannot be avoided", () => {
    expect(advise(position("../11/00", 1)).text).toContain("is 50%. No other dig can remove this risk");
  });

  it("owns up to an estimate", () => {
    const cols = 100_000;
    const tiles = new Uint8Array(cols * 3).fill(COVERED);
    // Pairs of 1s that hold one mine or two, too many for the mine total to be weighed exactly.
    for (let x = 1; x < cols - 5; x += 6) tiles[cols + x] = tiles[cols + x + 2] = 1;
    expect(advise({ cols, rows: 3, mines: 30_000, tiles }).text).toMatch(/too tangled.* is about \d+%/);
  });

  it("knows an untouched board and a finished one", () => {
    expect(advise(position("../..", 1)).text).toMatch(/^Nothing is open yet.*if the mines are already laid/);
    expect(advise(position("1.1", 1)).kind).toBe("done");
  });
});

describe("percentages", () => {
  it.each([
    [0, 0, "0%"],
    [1, 1, "100%"],
    [1 / 3, 1, "33.3%"],
    [0.004, 0, "<1%"],
    [0.996, 0, ">99%"],
    [1e-300, 2, "<0.01%"],
    [1 - 2 ** -53, 1, ">99.9%"],
  ])("show %d with %d decimals as %s", (chance, decimals, text) => {
    expect(formatPercent(chance, decimals)).toBe(text);
  });

  it("are 0 or 100 only for a certainty", () => {
    fc.assert(
      fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (chance) => {
        const isCertain = chance === 0 || chance === 1;
        expect([0, 100].includes(wholePercent(chance))).toBe(isCertain);
        expect(["0%", "100%"].includes(formatPercent(chance))).toBe(isCertain);
      }),
    );
  });

  it.each([Number.NaN, -0.1, 1.1])("refuse %d", (chance) => {
    expect(() => formatPercent(chance)).toThrow(RangeError);
    expect(() => wholePercent(chance)).toThrow(RangeError);
  });
});
