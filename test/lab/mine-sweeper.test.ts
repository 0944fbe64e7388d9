import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MineSweeper, readMinefield, Status } from "../../src/index.ts";
import { readPicture } from "../draw/picture.ts";

/** The lab's `mineField[column][row]`, from rows parted by slashes. */
function columnsOf(text) {
  const rows = text.split("/");
  return Array.from(rows[0], (_, i) => rows.map((row) => row[i] === "*"));
}

const FIELD = "**.../...../.*...";
const known = (options?) => new MineSweeper(columnsOf(FIELD), options);
const picture = (game) => readPicture(game.canvas.toSVG());
const header = (game) =>
  Array.from(/<g id="header".*/.exec(game.canvas.toSVG())[0].matchAll(/>([^<]+)</g), ([, text]) => text);
const squares = ({ numCols, numRows }) =>
  Array.from({ length: numCols * numRows }, (_, n) => [n % numCols, Math.floor(n / numCols)]);
const having = (game, ...statuses) => squares(game).filter(([i, j]) => statuses.includes(game.status(i, j)));
const minesOf = (game) => having(game, Status.MINED, Status.CORRECT_MARK);

describe("a given minefield", () => {
  test("is columns of rows, is copied, and never moves a mine", () => {
    const columns = columnsOf(FIELD);
    const game = new MineSweeper(columns);
    columns[0][0] = false;
    expect(minesOf(game).join(" ")).toBe("0,0 1,0 1,2");
    game.dig(0, 0);
    expect([game.state, game.status(0, 0)]).toEqual(["lost", Status.MINED]);
  });

  test("may come from a program's output", () => {
    expect(minesOf(new MineSweeper(readMinefield(". . *\n. . .")))).toEqual([[2, 0]]);
  });
});

describe("random mines", () => {
  test("are there from the start, exactly as many as asked, and spare the first dig", () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = new MineSweeper(4, 3, 11, { seed });
      expect(minesOf(game)).toHaveLength(11);
      game.dig(2, 1);
      expect([game.state, minesOf(game).length]).toEqual(["won", 11]);
    }
  });

  test("make every layout equally likely", () => {
    const tally = new Map();
    for (let seed = 0; seed < 5000; seed++) {
      const game = new MineSweeper(3, 2, 2, { seed });
      game.dig(0, 0);
      const layout = String(minesOf(game));
      tally.set(layout, (tally.get(layout) ?? 0) + 1);
    }
    const chiSquared = [...tally.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
    // Ten layouts leave 9 degrees of freedom; a fair draw passes 27.9 once in a thousand.
    expect(tally.size).toBe(10);
    expect(chiSquared).toBeLessThan(27.9);
  });

  test("follow the seed", () => {
    const [one, same, other] = [1, 1, 2].map((seed) => minesOf(new MineSweeper(9, 9, 10, { seed })));
    expect(one).toEqual(same);
    expect(one).not.toEqual(other);
  });
});

describe("the picture", () => {
  test("shows numbers, flags and the counter, then the mines and the fatal square", () => {
    const game = known();
    expect([picture(game), ...header(game)]).toEqual(["...../...../.....", "Mines: 3"]);
    game.dig(4, 0);
    game.mark(0, 0);
    game.mark(0, 2);
    expect([picture(game), ...header(game)]).toEqual(["F.1  /..2  /F.1  ", "Mines: 1"]);
    expect(String(game)).toBe("F # 1 0 0\n# # 2 0 0\nF # 1 0 0");
    game.dig(1, 2);
    expect([picture(game), ...header(game)]).toEqual([
      "F*1  /..2  /x!1  ",
      "Mines: 1",
      "Boom! You hit a mine.",
    ]);
    expect(/<g id="cell-1-2".*/.exec(game.canvas.toSVG())[0]).toContain('fill="#ff0000"');
  });

  test("shows the mines and a congratulation on a win, and zeros in the plain lab", () => {
    const game = known({ spread: false });
    game.mark(0, 0);
    for (const [i, j] of having(game, Status.CLEAR)) game.dig(i, j);
    expect([picture(game), ...header(game)]).toEqual([
      "**100/33200/1*100",
      "Mines: 2",
      "Congratulations, you win!",
    ]);
    expect([game.status(0, 0), game.status(1, 0)]).toEqual([Status.CORRECT_MARK, Status.MINED]);
  });

  test("of a board too large to draw is refused, though the board plays", () => {
    const game = new MineSweeper(1000, 1000, 0);
    game.dig(0, 0);
    expect(game.state).toBe("won");
    expect(() => game.canvas.toSVG()).toThrow(/250,000/);
  });
});

/** The lab sheet's rules, written apart from the product's. */
function model(columns, spread) {
  const status = columns.map((column) => column.map((mined) => (mined ? "MINED" : "CLEAR")));
  const around = (i, j) =>
    [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [i + a, j + b])).filter(([a, b]) => status[a]?.[b]);
  const count = (i, j) => around(i, j).filter(([a, b]) => columns[a][b]).length;
  const toggled = {
    CLEAR: "BAD_MARK",
    BAD_MARK: "CLEAR",
    MINED: "CORRECT_MARK",
    CORRECT_MARK: "MINED",
    DUG: "DUG",
  };
  let fatal = "";
  const state = () =>
    fatal ? "lost" : status.flat().some((each) => /CLEAR|BAD/.test(each)) ? "playing" : "won";
  function dig(i, j) {
    if (status[i][j] === "MINED") fatal = `${i},${j}`;
    if (status[i][j] !== "CLEAR") return;
    status[i][j] = "DUG";
    if (spread && count(i, j) === 0) for (const square of around(i, j)) dig(...square);
  }
  function glyph(i, j) {
    if (status[i][j] === "DUG") return spread ? count(i, j) || " " : count(i, j);
    if (state() === "playing") return status[i][j].endsWith("MARK") ? "F" : ".";
    if (state() === "won") return "*";
    return fatal === `${i},${j}`
      ? "!"
      : { CLEAR: ".", MINED: "*", CORRECT_MARK: "F", BAD_MARK: "x" }[status[i][j]];
  }
  return {
    status,
    state,
    picture: () => columns[0].map((_, j) => columns.map((_, i) => glyph(i, j)).join("")).join("/"),
    play(move, i, j) {
      if (state() !== "playing") return;
      if (move === "dig") dig(i, j);
      else status[i][j] = toggled[status[i][j]];
    },
  };
}

test("every status, number, flag and mine is right after any moves on a board that is not square", () => {
  const mined = fc.integer({ min: 0, max: 5 }).map((n) => n === 0);
  const fields = fc.array(fc.array(mined, { minLength: 3, maxLength: 3 }), { minLength: 4, maxLength: 6 });
  const moves = fc.array(
    fc.tuple(fc.constantFrom("dig", "dig", "mark"), fc.nat(99), fc.nat(2), fc.boolean()),
    { maxLength: 30, size: "max" },
  );
  fc.assert(
    fc.property(fields, fc.boolean(), moves, (columns, spread, moves) => {
      const game = new MineSweeper(columns, { spread });
      const expected = model(columns, spread);
      for (const [move, n, j, looks] of moves) {
        game[move](n % columns.length, j);
        expected.play(move, n % columns.length, j);
        // The picture is made on demand, so it is read after some moves and not others.
        if (looks) expect(picture(game)).toBe(expected.picture());
      }
      const marks = expected.status.flat().filter((status) => status.endsWith("MARK")).length;
      expect(columns.map((column, i) => column.map((_, j) => game.status(i, j)))).toEqual(expected.status);
      expect([game.state, picture(game)]).toEqual([expected.state(), expected.picture()]);
      expect(header(game)[0]).toBe(`Mines: ${columns.flat().filter(Boolean).length - marks}`);
    }),
    { numRuns: 300 },
  );
});

test("a move draws only the squares that it changes", () => {
  const game = new MineSweeper(40, 30, 600, { seed: 1 });
  const drawn = [];
  game.canvas.draw = (drawing) => drawing({ part: (id) => drawn.push(id) });
  game.mark(7, 5);
  game.dig(7, 5);
  expect(drawn).toEqual(["cell-7-5", "header"]);
});

test.each([
  [() => known().dig(5, 0), RangeError, /not on the board/],
  [() => known().mark(0, -1), RangeError, /not on the board/],
  [() => known().status(0.5, 0), RangeError, /not on the board/],
  [() => new MineSweeper(3, 3, 9), RangeError, /from 0 to 8/],
  [() => new MineSweeper(Number.NaN, 3, 1), RangeError, /columns/],
  [() => new MineSweeper(3, 2.5, 1), RangeError, /rows/],
  [() => new MineSweeper(3, 3), RangeError, /mines/],
  [() => new MineSweeper(9999, 9999, 1), RangeError, /4,000,000/],
  [() => new MineSweeper([]), RangeError, /columns/],
  [() => new MineSweeper([[true], []]), RangeError, /mineField\[1\] has 0/],
  [() => new MineSweeper([["."]]), TypeError, /mineField\[0\]\[0\]/],
  [() => new MineSweeper(), TypeError, /columns, rows and mines/],
])("%s is refused", (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});
