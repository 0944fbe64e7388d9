import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUTPUT_FORMATS } from "../../src/formats/write.ts";
import {
  annotate,
  newRecord,
  readMinefield,
  readMinefields,
  writeLink,
  writeMinefield,
  writeMinefields,
  writeRawvf,
  writeSave,
} from "../../src/index.ts";
import { field } from "../boards.ts";
import { readPicture } from "../draw/picture.ts";
import { hasSamples, sampleBytes, sampleJson } from "../samples.ts";
import { minefields } from "./students.ts";

const gridOf = (minefield) => writeMinefield(minefield, "grid").trim().replaceAll("\n", "/");
const readAll = (source, options?) => readMinefields(source, options).map(gridOf).join(" ");
const BOARD = "*.../..../...*";
const record = newRecord(field(BOARD), { moves: [{ kind: "dig", x: 3, y: 0, time: 0 }] });

test.each(OUTPUT_FORMATS.filter((format) => format !== "svg"))(
  "%s is read back without being named",
  (format) => {
    fc.assert(
      fc.property(minefields, (minefield) => {
        expect(readAll(writeMinefield(minefield, format))).toBe(gridOf(minefield));
      }),
      { numRuns: 500 },
    );
  },
);

test.each(["lab", "grid", "counts", "kata", "json"])("%s holds several boards", (format) => {
  fc.assert(
    fc.property(
      fc.array(
        minefields.filter(
          ({ cols, rows, mines }) => cols > 1 && rows > 1 && mines > 0 && mines < cols * rows,
        ),
        { minLength: 1, maxLength: 4 },
      ),
      (boards) => {
        expect(readAll([...writeMinefields(boards, format)].join(""))).toBe(boards.map(gridOf).join(" "));
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ["a saved game", writeSave(record)],
  ["a replay", writeRawvf(record)],
  ["a whole link", `http://localhost/#${writeLink(field(BOARD))}`],
  ["a Mines game ID", "4x3:2,0,801"],
  ["MBF as text", "04 03 00 02 00 00 03 02"],
  ["a .mine file that marks every mine", "4x3x2\nF10H\nHHHH\nHHH?\n"],
  ["a kata question", "3 4\n*...\n....\n...*\n0 0\n"],
  ["Exercism's plain rows", "*   \n    \n   *\n"],
  ["an Exercism case", '{"input": {"garden": ["*   ", "    ", "   *"]}}'],
  [
    "indented JSON",
    JSON.stringify(
      [
        {
          cols: 4,
          rows: 3,
          mines: [
            [0, 0],
            [3, 2],
          ],
        },
      ],
      null,
      2,
    ),
  ],
  ["pasted JSON", '```json\n{"cols":4,"rows":3,"mines":[[0,0],[3,2]]}\n```'],
  ["a link in a sentence", `Try <http://localhost/#${writeLink(field(BOARD))}>, or not.`],
  ["a game ID in a message", 'Hello!\nGame ID: "4x3:2,0,801".\nAny ideas?'],
  ["MBF with a title and commas", "My board\n04,03,00,02,00,00,03,02"],
  ["a .mine file with a title", "My game\n4x3x2\nF10H\nHHHH\nHHH?\n"],
  ["a kata with spacing", "3 4\n* . . .\n. . . .\n. . . *\n0 0\n"],
  ["Exercism's rows from Python", "['*   ',\n '    ',\n '   *',\n]"],
  ["JSON with a title", 'My boards\n{"cols":4,"rows":3,"mines":[[0,0],[3,2]]}'],
  ["numbered rows", "1: * . . .\n2: . . . .\n3: . . . *"],
  ["a student's Board: heading", "Board:\n*000\n0000\n000*"],
])("reads %s", (_, text) => expect(readAll(text)).toBe(BOARD));

test("JSON and links keep the start", () => {
  const board = field(BOARD, [2, 0]);
  for (const text of [writeMinefield(board, "json"), writeLink(board)]) {
    expect(readMinefield(text).start).toEqual([2, 0]);
  }
});

test("the kata's answer is exact", () => {
  const answer = writeMinefields(readMinefields("1 2\n*.\n2 1\n.\n.\n0 0\n"), "kata");
  expect([...answer].join("")).toBe("Field #1:\n*1\n\nField #2:\n0\n0\n");
});

test("SVG shows every mine and count", () => {
  expect(readPicture(writeMinefield(field(BOARD), "svg"))).toBe("*1  /1111/  1*");
});

test("Exercism's answer leaves zeros blank, and boards without cells as they are", () => {
  expect([[], [""], ["*  ", "   "]].map(annotate)).toEqual([[], [""], ["*1 ", "11 "]]);
});

test.each([
  ["a position", "3x1x1\n1HH", /position, not a whole board: it marks 0 of its 1/],
  ["a save with no mines", writeSave(newRecord({ cols: 2, rows: 2, mines: 1 })), /before its first dig/],
  ["a kata with its size swapped", "3 2\n*..\n...\n", /Line 2: .*Rows come before columns/],
  ["a kata cut short", "3 2\n*.\n..\n", /ends after 2 of its 3 rows/],
  [
    "a mine off the board",
    '{"cols":2,"rows":2,"mines":[]}\n{"cols":2,"rows":2,"mines":[[2,0]]}',
    /Line 2: .*not on the board/,
  ],
  ["MBF text cut short", "04 03 00 02 00 00 03", /MBF file is cut short/],
  ["two game IDs", "4x3:2,0,801\n4x3:2,0,801", /followed by another/],
  ["JSON past the limit", '{"cols":9999,"rows":9999,"mines":[]}', /4,000,000/],
  ["JSON cut short", '{"cols":2,"ro', /not valid JSON/],
  ["ragged Exercism rows", '["* ", " "]', /Row 2 has 1 cell/],
])("refuses %s", (_, text, message) => expect(() => readMinefields(text)).toThrow(message));

test("bad arguments are refused", () => {
  expect(() => readMinefield(42)).toThrow(/string or a Uint8Array/);
  expect(() => readMinefield("*.", { from: "png" })).toThrow(/Choose from/);
  expect(() => writeMinefield(field("*."), "png")).toThrow(/Choose from/);
  for (const write of [writeMinefield, writeLink]) expect(() => write("*.")).toThrow(/Only a Minefield/);
  for (const write of [writeSave, writeRawvf]) expect(() => write(field("*."))).toThrow(/Only a GameRecord/);
  expect(() => [...writeMinefields([field("*."), field(".*")], "svg")]).toThrow(/only one board/);
});

describe.runIf(hasSamples)("outside cases", () => {
  test("Exercism's", () => {
    for (const { input, expected } of sampleJson("fields/exercism.json").cases) {
      expect(annotate(input.minefield)).toEqual(expected);
    }
  });

  test.each(["avf-01.avf", "rmv-01.rmv", "evf-01.evf", "rawvf-01.rawvf"])("the board of %s", (name) => {
    const bytes = sampleBytes(`replays/${name}`);
    expect(readAll(bytes)).toBe(readAll(bytes, { from: name.split(".")[1] }));
  });
});
