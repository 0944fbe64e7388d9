import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MinesweeperError } from "../../src/core/index.ts";
import { parsePosition, writePosition } from "../../src/formats/position.ts";
import { position } from "../boards.ts";

const expected = position("001../002F./001..", 3);

describe("parsePosition", () => {
  it.each([
    ["a .mine file", "5x3x3\n001HH\n002FH\n001HH\n"],
    ["known mines in a .mine file", "5x3x3\n001?H\n002MH\n001HH\n"],
    ["a BOM and CRLF", "\ufeff5x3x3\r\n001HH\r\n002FH\r\n001HH\r\n"],
    ["other letter case", "5X3X3\n001hh\n002fh\n001hh"],
    ["titles, empty rows and remarks", "# My game\n\n5 x 3 x 3\n001HH\n\n002FH\n001HH\nWhat now?"],
    ["a total in words", "Mines: 3\n001##\n002F#\n001##"],
    ["spaces", "3 mines\n  0 0 1 ? ?\n  0 0 2 F ? \n  0 0 1 ? ?"],
    ["a spreadsheet", '5x3x3;;;;\n0;0;1;"H";"H"\n0;0;2;"F";"H"\n0;0;1;"H";"H"\n;;;;'],
    ["lists", "5x3x3\n[[0, 0, 1, 'x', 'x'],\n [0, 0, 2, '*', 'x'],\n [0, 0, 1, 'x', 'x']]"],
    ["dots for covered cells", "5x3x3\n001..\n002F.\n001.."],
    ["dots for zeros", "5x3x3\n..1##\n..2F#\n..1##"],
    ["dots for zeros and dashes for covered cells", "5x3x3\n..1--\n..2F-\n..1--"],
    ["the mines left, as the counter shows them", "2 mines left\n001HH\n002FH\n001HH"],
    ["a frame", "Mines: 3\n+-----+\n|001HH|\n|002FH|\n|001HH|\n+-----+"],
    ["typed commas", "Mines: 3\n0, 0, 1, H, H,\n0, 0, 2, F, H,\n0, 0, 1, H, H,"],
    ["emoji", "5x3x3\n0️⃣0️⃣1️⃣⬜⬜\n002🚩⬜\n001⬜⬜"],
  ])("reads %s", (_, text) => expect(parsePosition(text)).toEqual(expected));

  it("takes the total from the option first", () => {
    expect(parsePosition("001HH\n002FH\n001HH", { mines: 3 })).toEqual(expected);
    expect(parsePosition("5x3x4\n001HH\n002FH\n001HH", { mines: 3 })).toEqual(expected);
  });

  it("reads dots as covered where they cannot be zeros", () => {
    expect(parsePosition("...\n121", { mines: 2 })).toEqual(position(".../121", 2));
  });

  it.each([
    ["", /no position/],
    ["1H\nHH", /total is missing/],
    ["2x2x9\n1H\nHH", /no room for 9/],
    ["3x2x1\n1H\nHH", /Line 2: This row has 2 cells, but the header says 3/],
    ["2x3x1\n1H\nHH", /says 3 rows, but the board has 2/],
    ["1 mine\n1HH\nHH", /Line 3: This row has 2 cells/],
    ["1 mine\n1HGH\nHHHH", /Line 2, column 3: "G" is not a cell/],
    ["2 mines\nH1 1H\nH1 1H", /Line 2, column 3: .*unevenly/],
    ["2 mines\nH,1,,1,H\nH,1,,1,H", /unevenly/],
    ["1 mine\n1H\nanother board\n1H", /Line 3: .*between the rows/],
    ["1 mine\nF1.\n11.", /could be a covered cell or an empty one/],
    ["2 mines\n#1.\n..#", /could be a covered cell or an empty one/],
    ["1 mine\nH,1,\nH,1,", /Line 2: .*ends with an empty field/],
    ["1 mine\n\t1\tH\n\t1\tH", /Line 2: .*empty field/],
    ["1 mine\nNaN,1,H\n0,1,H", /Line 2, column 1: "N" is not a cell/],
    ["1 mine\nOO\n11\nHH", /Line 2, column 1: "O" is not a cell/],
    ["3000x3000x1\nH", /at most 4,000,000/],
  ])("refuses %j", (text, message) => expect(() => parsePosition(text)).toThrow(message));

  it("accepts only what survives writing and reading again", () => {
    const piece = fc.constantFrom(..."012HF.?x ,\n\n", "2x2x1\n", "title");
    fc.assert(
      fc.property(fc.string({ unit: piece }), (text) => {
        let read = expected;
        try {
          read = parsePosition(text, { mines: 1 });
        } catch (error) {
          expect(error).toBeInstanceOf(MinesweeperError);
          return;
        }
        expect(parsePosition(writePosition(read))).toEqual(read);
      }),
      { numRuns: 2000 },
    );
  });
});
