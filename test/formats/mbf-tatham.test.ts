import { describe, expect, it } from "vitest";
import { LEVELS, Random, randomMinefield } from "../../src/core/index.ts";
import { parseMbf, parseTathamId, writeMbf, writeMbfHex } from "../../src/formats/index.ts";
import { field } from "../boards.ts";
import { bytes, text } from "./replay-files.ts";

describe("MBF", () => {
  const board = field("*.../..../...*");

  it.each([
    bytes(4, 3, 0, 2, 0, 0, 3, 2),
    bytes(4, 3, 0, 2, 3, 2, 0, 0),
    "04 03 00 02 00 00 03 02",
    bytes(text("\uFEFF0403000200000302\r\n")),
  ])("reads form %#", (source) => {
    expect(parseMbf(source)).toEqual(board);
  });

  it("writes bytes and hexadecimal that it reads again", () => {
    expect(writeMbfHex(board)).toBe("04 03 00 02 00 00 03 02");
    const dense = randomMinefield({ ...LEVELS.expert, mines: 300 }, { random: new Random(1) });
    expect(parseMbf(writeMbf(dense))).toEqual(dense);
    expect(parseMbf(writeMbfHex(dense).toUpperCase())).toEqual(dense);
  });

  it.each([
    ["04 03 00 02 00 00", /cut short/],
    ["04 03 00 01 00 00 03 02", /goes on after the last of its 1 mines/],
    ["04 03 00 01 02 03", /row 4, column 3 is off its 4x3 board/],
    ["04 03 00 02 01 01 01 01", /listed twice/],
    ["00 03 00 00", /no cells/],
    ["04 03 00 0", /pairs of hexadecimal digits/],
  ])("refuses %s", (source, message) => {
    expect(() => parseMbf(source)).toThrow(message);
  });

  it("refuses to write a board that does not fit", () => {
    expect(() => writeMbf(field(".".repeat(256)))).toThrow(/at most 255 columns/);
  });
});

describe("game IDs from Mines", () => {
  const plain = parseTathamId("9x9:4,4,004000007c00010022080");

  it("reads the bits row by row, with or without a start", () => {
    expect(parseTathamId("3x2:1,1,u84")).toEqual(field("*../..*", [1, 1]));
    expect(parseTathamId("3x2:84")).toEqual(field("*../..*"));
  });

  it.each([
    "9x9:4,4,mb071b49fbd1cb6a0d5868",
    " 9n10aX4Y4:4,4,MB071B49FBD1C\r\nB6A0D5868\r\n",
    "https://example.org/mines.html#9x9%3A4%2C4%2Cmb071b49fbd1cb6a0d5868",
  ])("unmasks %s", (id) => {
    expect(parseTathamId(id)).toEqual(plain);
  });

  it.each([
    ["9x9n10#12345", /random seed/],
    ["9x9:r10,u,4a5b", /before the first click/],
    ["9x9:4,4,mb071", /cut short: a 9x9 board takes 21 digits, not 4/],
    ["3x2:0,0,840", /too long/],
    ["3x2:0,0,84", /is a mine/],
    ["3x2:3,0,84", /not on the board/],
    ["3x2:0,0,8z", /damaged/],
    ["9999x9999:0,0,0", /at most 4,000,000 cells/],
    ["mines", /starts with a size/],
  ])("refuses %s", (id, message) => {
    expect(() => parseTathamId(id)).toThrow(message);
  });
});
