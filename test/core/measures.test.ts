import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  Game,
  humanZini,
  isOpen,
  MINE,
  Minefield,
  measureBoard,
  minefieldByChance,
  Random,
  zini,
} from "../../src/core/index.ts";
import { solvedBbbv } from "../../src/core/measures.ts";
import { field } from "../boards.ts";

const boards = fc
  .record({
    cols: fc.integer({ min: 1, max: 12 }),
    rows: fc.integer({ min: 1, max: 12 }),
    percent: fc.integer({ min: 0, max: 40 }),
    seed: fc.nat(),
  })
  .map(({ percent, seed, ...size }) =>
    minefieldByChance(size, percent / 100, { random: new Random(seed), start: [0, 0] }),
  );

/** ZiNi straight from its definition: every premium is worked out afresh for every click. */
function slowZini(minefield, human) {
  const { geometry, tiles, cols, rows } = minefield;
  const game = new Game(minefield);
  const seen = game.position.tiles;
  const cells = Array.from(tiles, (_, place) => (place % rows) * cols + Math.floor(place / rows));
  const isIsland = (cell) =>
    tiles[cell] !== MINE && [cell, ...geometry.neighbours(cell)].every((other) => tiles[other] !== 0);
  const openingOf = cells.map(() => -1);
  const label = (cell, name) => {
    if (tiles[cell] !== 0 || openingOf[cell] >= 0) return;
    openingOf[cell] = name;
    for (const other of geometry.neighbours(cell)) label(other, name);
  };
  for (const cell of cells) label(cell, cell);
  const flagged = new Set();
  const unflagged = (cell) =>
    geometry.neighbours(cell).filter((at) => tiles[at] === MINE && !flagged.has(at));
  const premium = (cell) => {
    const covered = [cell, ...geometry.neighbours(cell)].filter((other) => !isOpen(seen[other]));
    const units = new Set(covered.map((other) => (isIsland(other) ? other : openingOf[other])));
    units.delete(-1);
    return units.size - unflagged(cell).length - 1 - Number(!isOpen(seen[cell]));
  };
  let clicks = 0;
  const dig = (cell) => {
    clicks += Number(game.dig(...geometry.point(cell)));
  };
  if (human) for (const cell of cells) if (tiles[cell] === 0) dig(cell);
  while (game.state === "playing") {
    const options = cells.filter((cell) => tiles[cell] !== MINE && (!human || isOpen(seen[cell])));
    const top = Math.max(...options.map(premium));
    if (top < 0) {
      dig(cells.find((cell) => !isOpen(seen[cell]) && (tiles[cell] === 0 || isIsland(cell))));
      continue;
    }
    const best = options.find((cell) => premium(cell) === top);
    dig(best);
    for (const mine of unflagged(best)) {
      flagged.add(mine);
      game.mark(...geometry.point(mine));
      clicks++;
    }
    game.chord(...geometry.point(best));
    clicks++;
  }
  return clicks;
}

describe("board measures", () => {
  it.each([
    [".", { bbbv: 1, openings: 1, islands: 0 }],
    ["*", { bbbv: 0, openings: 0, islands: 0 }],
    [".../.*./...", { bbbv: 8, openings: 0, islands: 1 }],
    ["..*..", { bbbv: 2, openings: 2, islands: 0 }],
    [".*.*..", { bbbv: 3, openings: 1, islands: 2 }],
  ])("measures %s", (text, measures) => {
    expect(measureBoard(field(text))).toEqual(measures);
  });

  it("gives as 3BV the clicks that it takes to dig the zeros and then the rest", () => {
    fc.assert(
      fc.property(boards, (minefield) => {
        const game = new Game(minefield);
        const cells = [...minefield.tiles.keys()].filter((cell) => minefield.tiles[cell] !== MINE);
        let clicks = 0;
        for (const cell of cells.sort((a, b) => minefield.tiles[a] - minefield.tiles[b])) {
          if (!game.dig(...minefield.geometry.point(cell))) continue;
          expect(solvedBbbv(minefield, game.position)).toBe(++clicks);
        }
        expect(measureBoard(minefield).bbbv).toBe(clicks);
      }),
    );
  });

  it("counts an opening as solved only once a flag no longer holds part of it back", () => {
    const minefield = field("....*");
    const game = new Game(minefield);
    game.mark(1, 0);
    game.dig(0, 0);
    expect(solvedBbbv(minefield, game.position)).toBe(0);
  });

  it("agrees with the definition of ZiNi and of human ZiNi", () => {
    fc.assert(
      fc.property(boards, (minefield) => {
        expect(zini(minefield)).toBe(slowZini(minefield, false));
        expect(humanZini(minefield)).toBe(slowZini(minefield, true));
      }),
    );
  });

  it("measures a huge opening without recursion", () => {
    const empty = new Minefield({ cols: 700, rows: 700 }, new Uint8Array(700 * 700));
    expect([measureBoard(empty).bbbv, zini(empty)]).toEqual([1, 1]);
  });
});
