import fc from "fast-check";
import { expect, test } from "vitest";
import { MinesweeperError, Random, randomMinefield } from "../../src/core/index.ts";
import { isLink, parseLink, writeLink } from "../../src/formats/link.ts";
import { field } from "../boards.ts";

test("a link spells out the size, the start and the mines", () => {
  const minefield = field("*.../..../...*", [2, 0]);
  expect(writeLink(minefield)).toBe("v1.4x3.2-0.gBA");
  expect(parseLink("https://example.org/play/#v1.4x3.2-0.gBA\n")).toEqual(minefield);
});

test("every board survives a link, with or without a start", () => {
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.boolean(), (cols, rows, seed, started) => {
      const start = started ? [seed % cols, seed % rows] : undefined;
      const level = { cols, rows, mines: seed % (cols * rows) };
      const minefield = randomMinefield(level, { random: new Random(seed), start });
      expect(isLink(writeLink(minefield))).toBe(true);
      expect(parseLink(writeLink(minefield))).toEqual(minefield);
    }),
  );
});

test("a link that was cut short anywhere is refused", () => {
  const link = writeLink(randomMinefield({ cols: 30, rows: 16, mines: 99 }, { start: [12, 15] }));
  for (let length = 0; length < link.length; length++) {
    expect(() => parseLink(link.slice(0, length))).toThrow(MinesweeperError);
  }
});

test.each([
  ["v2.4x3.2-0.gBA", /newer version/],
  ["v1.4x3.0-0.gBA", /is a mine/],
  ["v1.4x3.9-0.gBA", /not on the board/],
  ["v1.99999x99999..gBA", /at most 4,000,000 cells/],
])("%s says what is wrong", (link, message) => {
  expect(() => parseLink(link)).toThrow(message);
});
