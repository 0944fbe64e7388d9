import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COVERED, FLAG, Game, isOpen, LEVELS, MINE, Random, randomMinefield } from "../../src/core/index.ts";
import { parsePosition } from "../../src/formats/index.ts";
import { findHint, mineProbabilities } from "../../src/solver/index.ts";
import { hasSamples, sampleLines } from "../samples.ts";
import { layoutsOf, scattered, smallPositions } from "./brute.ts";
import { checkProof, hasLayout, KINDS, kindOf, simplestKind } from "./hint-checker.ts";

const cellsWhere = ({ tiles }, test) => [...tiles.keys()].filter((cell) => test(tiles[cell], cell));

function withFlags(position, isFlagged) {
  const tiles = position.tiles.map((tile, cell) => (!isOpen(tile) && isFlagged(cell) ? FLAG : tile));
  return { ...position, tiles };
}

/** Each position of a game that follows the hints, and is lucky where it must guess. */
function* played(level, seed) {
  const field = randomMinefield(level, { random: new Random(seed), start: [3, 3], firstDig: "opening" });
  const game = new Game(field);
  for (game.dig(3, 3); game.state === "playing"; ) {
    const position = structuredClone(game.position);
    yield position;
    const [lucky] = cellsWhere(position, (tile, cell) => tile === COVERED && field.tiles[cell] !== MINE);
    for (const [x, y] of findHint(position)?.steps.at(-1).safe ?? [game.geometry.point(lucky)])
      game.dig(x, y);
  }
}

/** Checks the hint for each position, bare and with its certain mines flagged, and counts the kinds. */
function checkAll(positions) {
  const counts = Object.fromEntries([...KINDS, "turned into a chain"].map((kind) => [kind, 0]));
  for (const position of positions) {
    const { safe, chances } = mineProbabilities(position);
    const hint = findHint(position);
    expect(hint === null).toBe(safe.length === 0);
    if (!hint) continue;
    checkProof(position, hint);
    const kind = simplestKind(position, safe);
    counts[kind]++;
    // Where each proof by pairs has a number to spare, the irreducible one is a chain.
    if (kind === "two numbers" && kindOf(hint) === "a chain") counts["turned into a chain"]++;
    else expect(kindOf(hint)).toBe(kind);

    const flagged = withFlags(position, (cell) => chances[cell] === 1);
    const shorter = findHint(flagged);
    checkProof(flagged, shorter);
    expect(shorter.usesMineCount).toBe(hint.usesMineCount);
    expect(shorter.steps.filter((step) => step.depth === 0 && step.safe.length === 0)).toEqual([]);
  }
  expect(counts["turned into a chain"]).toBeLessThanOrEqual(counts["two numbers"] / 100);
  return counts;
}

describe("the checker", () => {
  it("agrees with listing every layout", () => {
    fc.assert(
      fc.property(smallPositions, fc.boolean(), fc.nat(), (position, useTotal, seed) => {
        const random = new Random(seed);
        const clues = cellsWhere(position, (tile) => isOpen(tile) && random.chance(0.7));
        const layouts = layoutsOf(position, { useTotal, clues });
        for (const cell of cellsWhere(position, (tile) => tile === COVERED)) {
          for (const mine of [0, 1]) {
            const exists = layouts.some((layout) => Number(layout.has(cell)) === mine);
            expect(hasLayout(position, clues, useTotal, new Map([[cell, mine]]))).toBe(exists);
          }
        }
      }),
      { numRuns: 60 },
    );
  });

  it("rejects a proof with a number too few or too many, a needless total, or a missing step", () => {
    const position = parsePosition("4x2x2\nHHHH\n1211");
    const hint = findHint(position, { cell: [1, 0] });
    const all = [0, 1, 2, 3].map((x) => [x, 1]);
    checkProof(position, hint);
    expect(() => checkProof(position, { ...hint, clues: hint.clues.slice(1) })).toThrow("sound");
    expect(() => checkProof(position, { ...hint, clues: all })).toThrow("to spare");
    expect(() => checkProof(position, { ...hint, usesMineCount: true })).toThrow();
    expect(() => checkProof(position, { ...hint, steps: hint.steps.slice(0, -1) })).toThrow();
  });
});

describe("a hint is sound, irreducible and of the simplest kind", () => {
  it("on small scattered positions", () => {
    const positions = Array.from(
      { length: 700 },
      (_, i) => scattered(3 + (i % 5), 3 + (i % 4), 0.15 + (i % 7) / 20, 0.2 + (i % 3) / 10, i).position,
    );
    const counts = checkAll(positions);
    for (const kind of KINDS) expect(counts[kind], kind).toBeGreaterThan(5);
  });

  it("all through crowded games and an expert one", () => {
    const crowded = Array.from({ length: 25 }, (_, seed) => [
      ...played({ cols: 8, rows: 8, mines: 16 }, seed),
    ]);
    const counts = checkAll([...crowded.flat(), ...played(LEVELS.expert, 1)]);
    for (const kind of KINDS) expect(counts[kind], kind).toBeGreaterThan(0);
  });

  it.skipIf(!hasSamples)("on the sample positions", () => {
    const counts = checkAll(sampleLines("positions/exact.jsonl").map((each) => parsePosition(each.position)));
    for (const kind of KINDS) expect(counts[kind], kind).toBeGreaterThan(0);
  });
});

describe("findHint", () => {
  it("never takes a flag as evidence, and points out each wrong one", () => {
    fc.assert(
      fc.property(smallPositions, fc.nat(), (bare, seed) => {
        const random = new Random(seed);
        const position = withFlags(bare, () => random.chance(0.4));
        const hint = findHint(position);
        const { safe } = mineProbabilities(bare);
        expect(hint === null).toBe(safe.length === 0);
        if (!hint) return;
        checkProof(position, hint);
        const wrong = safe.filter(([x, y]) => position.tiles[y * position.cols + x] === FLAG);
        expect([...(hint.wrongFlag ? [hint.cell] : []), ...hint.otherWrongFlags].sort()).toEqual(
          wrong.sort(),
        );
      }),
      { numRuns: 400 },
    );
  });

  it("explains any safe cell that it is asked about, and no other", () => {
    const depths = new Set();
    for (let seed = 0; seed < 6; seed++) {
      const { position } = scattered(12, 10, 0.35, 0.55, seed);
      mineProbabilities(position).probabilities.forEach((row, y) => {
        row.forEach((chance, x) => {
          const hint = findHint(position, { cell: [x, y] });
          expect(hint?.cell).toEqual(chance === 0 ? [x, y] : undefined);
          if (hint) checkProof(position, hint);
          for (const step of hint?.steps ?? []) depths.add(step.depth);
        });
      });
    }
    expect([...depths]).toEqual(expect.arrayContaining([0, 1, 2]));
  });

  it("cuts down the evidence on a frontier that is as wide as it is long", () => {
    const field = randomMinefield({ cols: 14, rows: 14, mines: 69 }, { random: new Random(31) });
    const isShown = (tile, [x, y]) => tile >= 2 && tile <= 4 && (x + y) % 2 === 0;
    const tiles = field.tiles.map((tile, cell) =>
      isShown(tile, field.geometry.point(cell)) ? tile : COVERED,
    );
    const position = { cols: 14, rows: 14, mines: 69, tiles };
    checkProof(position, findHint(position, { cell: [11, 10] }));
  });

  it("says so where the cases are too many to tell", () => {
    const { position } = scattered(16, 12, 0.35, 0.55, 78);
    const hint = findHint(position, { cell: [2, 0] });
    expect(hint.steps.at(-1)).toMatchObject({
      rule: "exhaustion",
      text: expect.stringContaining("too long"),
    });
    checkProof(position, hint);
  });
});
