import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  COVERED,
  FLAG,
  Game,
  MINE,
  minefieldByChance,
  Random,
  randomMinefield,
} from "../../src/core/index.ts";
import { field, shown } from "../boards.ts";

describe("Game", () => {
  it("opens a 2000x2000 board in one dig, and wins at once", () => {
    const game = new Game({ cols: 2000, rows: 2000, mines: 0 });
    game.dig(700, 900);
    expect([game.state, game.changed.length]).toEqual(["won", 4_000_000]);
  });

  it("is not won by flagging every mine", () => {
    const game = new Game(field("*../..."));
    game.mark(0, 0);
    expect([game.state, game.counter]).toEqual(["playing", 0]);
  });

  it("keeps a flag that an opening reaches, and does not spread through it", () => {
    const game = new Game(field("......*"));
    game.mark(2, 0);
    game.dig(0, 0);
    expect([shown(game), game.counter]).toEqual(["00F....", 0]);
    expect(game.dig(2, 0)).toBe(false);
  });

  it("chords only with exactly enough flags", () => {
    const game = new Game(field("*../.../..."));
    game.dig(1, 1);
    expect(game.chord(1, 1)).toBe(false);
    game.mark(0, 0);
    game.mark(1, 0);
    expect(game.chord(1, 1)).toBe(false);
    game.mark(1, 0);
    game.chord(1, 1);
    expect([shown(game), game.state]).toEqual(["F10/110/000", "won"]);
  });

  it("loses when a chord opens a mine along with the last unflagged safe cell", () => {
    const game = new Game(field("*./.."));
    game.dig(1, 1);
    game.mark(1, 0);
    game.chord(1, 1);
    expect([shown(game), game.state]).toEqual(["!x/11", "lost"]);
  });

  it("shows every mine after a loss, and undoes the fatal dig", () => {
    const game = new Game(field("*.*.*"));
    game.mark(0, 0);
    game.dig(2, 0);
    expect([shown(game), game.dig(1, 0)]).toEqual(["F.!.*", false]);
    game.undo();
    expect([shown(game), game.state]).toEqual(["F....", "playing"]);
  });

  it("cycles through an uncounted question mark when those are on", () => {
    const game = new Game(field("*."), { questionMarks: true });
    const seen = [1, 2, 3].map(() => game.mark(0, 0) && `${shown(game)} ${game.counter}`);
    expect(seen).toEqual(["F. 0", "?. 1", ".. 1"]);
  });

  it.each([[-1], [2], [0.5], [Number.NaN]])("refuses x = %d", (x) => {
    expect(() => new Game(field("*.")).dig(x, 0)).toThrow(RangeError);
  });

  it("digs as a cell-by-cell flood does, and undoes to every earlier board", () => {
    const side = fc.integer({ min: 1, max: 12 });
    const moves = fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 25, size: "max" });
    const check = (cols, rows, seed, moves) => {
      const mines = minefieldByChance({ cols, rows }, 0.08, { random: new Random(seed) });
      const game = new Game(mines);
      const expected = game.position.tiles.slice();
      const flood = (x, y) => {
        if (!mines.geometry.contains(x, y) || expected[y * cols + x] !== COVERED || mines.hasMine(x, y))
          return;
        expected[y * cols + x] = mines.at(x, y);
        if (mines.at(x, y) === 0)
          for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) flood(x + dx, y + dy);
      };
      const earlier = [];
      for (const [isDig, draw] of moves) {
        if (game.state !== "playing") break;
        const cell = draw % (cols * rows);
        const [x, y] = mines.geometry.point(cell);
        const before = [shown(game), game.counter, game.openCount];
        if (isDig) flood(x, y);
        else if (expected[cell] >= COVERED) expected[cell] = expected[cell] === FLAG ? COVERED : FLAG;
        if (isDig ? game.dig(x, y) : game.mark(x, y)) earlier.push(before);
        expect(game.position.tiles).toEqual(expected);
      }
      while (game.undo()) expect([shown(game), game.counter, game.openCount]).toEqual(earlier.pop());
      expect(earlier).toEqual([]);
    };
    fc.assert(fc.property(side, side, fc.nat(), moves, check), { numRuns: 300 });
  });
});

describe("laying mines", () => {
  it.each([
    [10, 16],
    [1, 9],
    [9, 1],
    [1, 1],
  ])("counts right on %dx%d", (cols, rows) => {
    const mines = minefieldByChance({ cols, rows }, 0.3, { random: new Random(1) });
    mines.tiles.forEach((tile, cell) => {
      const [x, y] = mines.geometry.point(cell);
      const near = mines.minePoints().filter(([a, b]) => Math.abs(a - x) <= 1 && Math.abs(b - y) <= 1);
      expect(tile).toBe(near.some(([a, b]) => a === x && b === y) ? MINE : near.length);
    });
  });

  it.each([7, 8, 12, 15])("shrinks the opening to fit %d mines on 4x4", (mines) => {
    const laid = randomMinefield({ cols: 4, rows: 4, mines }, { start: [1, 1], firstDig: "opening" });
    expect([laid.mines, laid.at(1, 1)]).toEqual([mines, mines - 7]);
  });

  it.each([2, 3])("makes every layout of %d mines equally likely", (mines) => {
    const random = new Random("uniform");
    const seen = new Map();
    for (let i = 0; i < 10_000; i++) {
      const key = randomMinefield({ cols: 3, rows: 2, mines }, { random, start: [0, 0] }).tiles.join();
      seen.set(key, (seen.get(key) ?? 0) + 1);
    }
    expect(seen.size).toBe(10);
    for (const count of seen.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  it("takes probabilities 0 and 1", () => {
    expect([0, 1].map((chance) => minefieldByChance({ cols: 5, rows: 4 }, chance).mines)).toEqual([0, 20]);
  });
});
