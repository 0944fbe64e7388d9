import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Minefield, MinesweeperError } from "../../src/core/index.ts";
import { readMinefield, readMinefields, writeMinefield } from "../../src/formats/index.ts";
import { field } from "../boards.ts";
import { minefields, printed, styles } from "./students.ts";

const gridOf = (minefield) => writeMinefield(minefield, "grid").trim().replaceAll("\n", "/");
const read = (text) => gridOf(readMinefield(text));
const LAB = "* * . . .    * * 1 0 0\n. . . . .    3 3 2 0 0\n. * . . .    1 * 1 0 0\n";

test("the lab form is written exactly", () => {
  expect(writeMinefield(field("**.../...../.*..."))).toBe(LAB);
});

describe("reads", () => {
  test.each([
    ["the lab form", LAB, "**.../...../.*..."],
    [
      "prompts on the first row's line",
      `Columns? Rows? Probability (0.0 to 1.0): ${LAB}`,
      "**.../...../.*...",
    ],
    ["a prompt that ends in an ellipsis", "Enter the chance.... *    1 *\n. .    1 1", ".*/.."],
    ["a prompt with no punctuation", "Enter the chance. . *\n. . .", "..*/..."],
    ["typed answers", `5\n3\n0.2\n${LAB}`, "**.../...../.*..."],
    ["typed answers above nothing but mines", "2\n1\n1\n* *    * *", "**"],
    ["a typed answer on the first row's line", "3 2 0.5 * . .\n. . .", "*../..."],
    ["a full stop above one column", "Here is the board.\n*\n.\nBye.", "*/."],
    ["an ellipsis above three columns", "Generating...\n*..\n...\n", "*../..."],
    ["a banner", "*********\n* MINES *\n*********\n* . .\n. . .\n*** Bye ***", "*../..."],
    ["a legend", "Mines are shown as *\n* . .\n. . .\nKey: * .\n", "*../..."],
    ["counts straight below", ". .\n* *\n2 2\n* *", "../**"],
    ["counts that settle a doubtful first row", "Chance . . .\n* . .\n\n1 1 0\n* 1 0", ".../*.."],
    ["counts that rule out a doubtful first row", "Wait . . .\n* . .\n\n* 1 0", "*.."],
    ["wrong counts", "* .    * 7\n. .    0 12", "*./.."],
    ["counts alone", "*10\n110", "*../..."],
    ["counts with dots for zero", "..1*\n..11", "...*/...."],
    ["zeros for safe cells", "* 0 0\n0 0 0", "*../..."],
    ["M for a mine", "M . .\n. . M", "*../..*"],
    ["row labels", "Row 1: * . .\nRow 2: . . .", "*../..."],
    ["numbered rows and columns", "  0 1 2\n0 * . .    * 1 0\n1 . . .    1 1 0", "*../..."],
    ["numbered rows", "1 | * . .\n2 | . . .", "*../..."],
    ["numbered counts", "  1 2\n1 * .\n2 . .\n\n  1 2\n1 * 1\n2 1 1", "*./.."],
    ["ruled rows", "|*|.|  |*|1|\n-----------\n|.|.|  |1|1|\n-----------", "*./.."],
    ["printed arrays", "[*, ., .]\n[., ., .]", "*../..."],
    ["printed lists of strings", "['*', '.']\n['.', '.']", "*./.."],
    ["a frame", "+-------+\n| * . . |\n| . . . |\n+-------+", "*../..."],
    ["colours", "\u001b[31m*\u001b[0m .\n. .", "*./.."],
    ["a stray blank line", LAB.replace("\n", "\n\n"), "**.../...../.*..."],
    ["prose that runs on from the last row", "* .    * 1\n. .    1 1 Done.", "*./.."],
    ["printed arrays side by side", "[*, .]    [*, 1]\n[., .]    [1, 1]", "*./.."],
    ["a printed array after a prompt", "Chance [0..1][., ., *]\n[., ., .]", "..*/..."],
    ["a bracket round each cell", "Chance in [0, 1] [*][.][.]\n[.][.][.]", "*../..."],
    ["quoted fields", '"*","."\n".","."', "*./.."],
    ["an arrow between the halves", "* . => * 1\n. . => 1 1", "*./.."],
    ["answers typed below full stops", "Enter columns.\n2\nEnter rows...\n2\n* .\n. .", "*./.."],
    ["a prompt that ends in a number", "Between 0 and 1 * . .\n. . .", "*../..."],
    ["prompts of one letter below a banner", "*****\nm =n =p =. * .\n. . .", ".*./..."],
    ["full-width prompts", "概率：. . .\n. * .", ".../.*."],
    ["a banner that touches unspaced rows", "*..\n...\n********", "*../..."],
    ["a quoted message", "> * . .\n> . . .", "*../..."],
    ["a build tool's tags", "  [java] * .    * 1\n  [java] . .    1 1", "*./.."],
    ["lettered rows", "A * . .\nB . . .\nC . . .", "*../.../..."],
    ["a drawn box", "┌───┬───┐\n│ * │ . │\n├───┼───┤\n│ . │ . │\n└───┴───┘", "*./.."],
    ["a title with a size and a colon", "Board 3x2: 1, or so\n...\n...", ".../..."],
    ["a total below", "* .    * 1\n. .    1 1\n1\n", "*./.."],
  ])("%s", (_, text, expected) => expect(read(text)).toBe(expected));

  test("UTF-16 with CRLF, as PowerShell saves it", () => {
    expect(read(Buffer.from(`\uFEFF${LAB.replaceAll("\n", "\r\n")}`, "utf16le"))).toBe("**.../...../.*...");
  });

  test("each of several boards", () => {
    expect(readMinefields("*.\n..\n\n**\n**\n\n.*\n..").map(gridOf)).toEqual(["*./..", "**/**", ".*/.."]);
  });
});

describe("refuses", () => {
  test.each([
    ["nothing", " \n", /empty/],
    ["prose alone", "Sorry. That is not a number.\nTry 5.\n", /No board/],
    ["a ragged row", "* . .\n. .\n. . .", /Line 2: Row 2 of the mines has 2 cells/],
    ["a ragged row after a prompt", "Chance? * * . .\n. . .\n. . .", /Line 1: Row 1 of the mines has 4/],
    ["output cut short", LAB.slice(0, -8), /Line 3: Row 3 of the counts/],
    ["output that lost its last row", LAB.split("\n", 2).join("\n"), /Line 2: .*a row may be missing/],
    ["output that lost its first row", LAB.slice(LAB.indexOf("\n")), /mines above this row/],
    ["a row broken off by a message", "* . .\n. . .\n. * Out of range", /Line 3: Row 3 of the mines has 2/],
    ["a crash", '* . .\n. . .\nException in thread "main" java.lang.Error', /Line 3: The program crashed/],
    ["another symbol for safe cells", "*__\n___\n***", /No board/],
    ["halves that disagree", "* .    1 *", /Row 1, column 1 is a mine/],
    ["an unknown symbol", "* . .\n. X .", /Line 2, column 3: .*"X"/],
    ["dots that may be prose or a row", "Generating . . .\n* . .", /Line 1: Cannot tell/],
    ["ones and zeros", "0 1 0\n0 0 1", /should be 0/],
    ["two boards", "*.\n..\n\n.*\n..", /more than one board/],
    ["equal rows that may be one board", ". .    0 0\n\n. .    0 0", /more than one board/],
    ["two mines a tab apart", "*\t*\n*\t*", /Cannot tell/],
    ["empty fields for safe cells", "*,,\n,,*\n", /Line 2: Blanks seem to stand for cells/],
    ["a row parted from the rest", "* . .\n. . .\n\n. . *", /Line 4: A blank line parts this row/],
    ["rows after unknown labels", "top: * . .\nlow: . . .", /Line 1: .*other text in front/],
    ["a banner and no board", "*******\nWelcome\n", /No board/],
    ["a typed answer and no board", "Columns?\n5\n", /No board/],
    ["a binary file", Uint8Array.of(0x7f, 0x45, 0, 0, 42, 10, 46), /binary/],
  ])("%s", (_, text, message) => {
    expect(() => readMinefield(text)).toThrow(message);
  });

  test("too many lines, or too many grids", () => {
    expect(() => readMinefield("*\n".repeat(5_000_000))).toThrow(/4,000,000 lines/);
    expect(() => readMinefield("*.\n\n".repeat(200_001))).toThrow(/200,000 grids/);
  });

  test("a long stretch of prose, or a line too long to be a row", () => {
    expect(() => readMinefield("Some words.\n".repeat(100_001))).toThrow(/Line 100001: .*100,000 lines/);
    expect(() => readMinefield(`${"Some words".repeat(100)}\n`.repeat(10_001))).toThrow(
      /Line 10001: Gave up/,
    );
    expect(() => readMinefield("x".repeat(32_000_001))).toThrow(/32,000,000 characters/);
  });

  test("a block far past the limit, by a count of its cells before any row is read", () => {
    const block = `${'".",'.repeat(1000)}\r\n`.repeat(8001);
    expect(() => readMinefield(`*.\r\n*.x.\r\n\r\n${block}`)).toThrow(/^Line 4: .*4,000,000 cells/);
  });

  test.each(["\r\r", "\r\n\r\n", "\nNext:\n"])(
    "but not that many cells in boards parted by %j",
    (between) => {
      const board = Array(1000)
        .fill(`*${".".repeat(2999)}`)
        .join(between.startsWith("\r\n") ? "\r\n" : between[0]);
      expect(readMinefields(Array(3).fill(board).join(between))).toHaveLength(3);
    },
  );

  test("a board past the limit", () => {
    expect(() => readMinefield(`${".".repeat(2001)}\n`.repeat(2000))).toThrow(/4,000,000/);
  });
});

test("a board printed in any student's style is read exactly, or refused if it has no other reading", () => {
  fc.assert(
    fc.property(minefields, styles, (minefield, style) => {
      const text = printed(minefield, style);
      const isPlain = minefield.cols > 1 && minefield.rows > 1 && minefield.mines < minefield.tiles.length;
      try {
        expect(read(text), text).toBe(gridOf(minefield));
      } catch (error) {
        const mayRefuse = !isPlain || style.counts === "none";
        if (!(error instanceof MinesweeperError && mayRefuse)) throw new Error(`${error}\n${text}`);
      }
    }),
    { numRuns: 5000 },
  );
});

test("any text is read as boards or refused with a MinesweeperError", () => {
  const pieces = fc.constantFrom(
    ..."**..  01\n\n\t|-M:?a",
    "    ",
    "...",
    "Rows? ",
    "0.5",
    "Field #1:\n",
    "2 2\n",
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 24, size: "max" }), (text) => {
      try {
        expect(readMinefields(text)[0]).toBeInstanceOf(Minefield);
      } catch (error) {
        if (!(error instanceof MinesweeperError)) throw error;
      }
    }),
    { numRuns: 5000 },
  );
});
