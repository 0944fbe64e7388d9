import { describe, expect, it } from "vitest";
import { MinesweeperError, Random } from "../../src/core/index.ts";
import {
  parseMbf,
  parseTathamId,
  readMinefield,
  readReplay,
  writeMbf,
  writeMbfHex,
  writeRawvf,
  writeSave,
} from "../../src/formats/index.ts";
import { reviewGame } from "../../src/review/index.ts";
import { onRow } from "../review/games.ts";
import { hasSamples, sampleBytes } from "../samples.ts";
import { avf, BOARD, bytes, cstr, evf, GAME, rawvf, rmv, text, u16 } from "./replay-files.ts";

const MUTANTS = 1500;
/** Far more than a file of a few kilobytes has any use for. The largest binary board takes about 3 MB. */
const MOST_GROWTH = 64 * 2 ** 20;
const EDGE_BYTES = [0, 1, 2, 127, 128, 254, 255, ...text("\r\n[]|-.09*(:")];
const EDGE_NUMBERS = ["-1", "0", "65536", "999999999", "1e99", "99999999999999999999"].map(text);

/** One to four of the faults that disks, downloads and editors cause. */
function mutate(file, random) {
  const mutant = [...file];
  const pick = (items) => items[random.below(items.length)];
  for (let faults = 1 + random.below(4); faults > 0 && mutant.length > 0; faults--) {
    // Half of them strike the header, where the sizes and counts are.
    const at = random.below(random.chance(0.5) ? Math.min(48, mutant.length) : mutant.length);
    const span = 1 + random.below(16);
    pick([
      () => mutant.splice(at, 1, random.below(256)),
      () => mutant.splice(at, 1, mutant[at] ^ (1 << random.below(8))),
      () => mutant.splice(at, 1, pick(EDGE_BYTES)),
      () => mutant.splice(at, 1, ...pick(EDGE_NUMBERS)),
      () => mutant.fill(pick([0, 255]), at, at + span),
      () => mutant.splice(at, span),
      () => mutant.splice(at, 0, ...mutant.slice(at, at + span)),
      () => mutant.splice(random.below(mutant.length)),
    ])();
  }
  return Uint8Array.from(mutant);
}

function memory() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Every prefix of a short file and many mutants are each refused in words, or else pass `check`. */
function torment(name, file, read, check, mutants = MUTANTS) {
  const random = new Random(name);
  const prefixes = file.length < 1000 ? Array.from(file, (_, length) => file.slice(0, length)) : [];
  const outcomes = new Set();
  for (const mutant of [file, ...prefixes, ...Array.from({ length: mutants }, () => mutate(file, random))]) {
    const before = memory();
    let value: unknown;
    try {
      value = read(mutant);
    } catch (error) {
      if (!(error instanceof MinesweeperError)) throw error;
      expect(error.message).not.toMatch(/undefined|NaN|\[object/);
    }
    expect(memory() - before).toBeLessThan(MOST_GROWTH);
    if (value) check(value);
    outcomes.add(Boolean(value));
  }
  expect([...outcomes]).toEqual([true, false]);
}

function figures(record) {
  const { result, timeMs, bbbv, zini, left, right, chords, verdicts, survival } = reviewGame(record, {
    explain: false,
  });
  return { result, timeMs, bbbv, zini, left, right, chords, verdicts, survival };
}

function survivesRawvf(record) {
  expect(figures(readReplay(writeRawvf(record)))).toEqual(figures(record));
}

const EXTRAS = [
  [81, 0],
  [100, 0, 1, 1],
  [201, 0, u16(0), cstr("x")],
].map((raw) => ({ raw }));

describe("damaged files", () => {
  it.each([
    ["game.avf", avf(GAME, { marks: true })],
    ["one.rmv", rmv(GAME.slice(1), { version: 1, flags: [[2, 0]] })],
    ["two.rmv", rmv([{ raw: [28, 9, 0x78] }, ...GAME], { end: [16, 1500] })],
    ["zero.evf", evf(GAME, { version: 0 })],
    ["three.evf", evf(GAME, { version: 3, end: 255 })],
    ["four.evf", evf([...EXTRAS, ...GAME], { summary: 8 })],
    ["game.rawvf", bytes(text(rawvf(GAME, "Width: 5\nSquareSize: 16\nSuperClick: On")))],
  ])("never crash the reader of %s, and what it accepts survives RawVF", (name, file) => {
    torment(name, file, (mutant) => readReplay(mutant, { name }), survivesRawvf);
  });

  it("never crash the reader of saves, or a review of what it accepts", () => {
    const file = bytes(text(writeSave(onRow("m0,0 d2,0 u c0,1"))));
    torment(
      "save",
      file,
      readReplay,
      (record) => record.minefield && readReplay(writeRawvf(record)) && reviewGame(record),
    );
  });

  it.each([
    ["bytes", writeMbf(BOARD)],
    ["hexadecimal", bytes(text(writeMbfHex(BOARD)))],
  ])("never crash the reader of MBF in %s", (name, file) => {
    torment(name, file, parseMbf, (minefield) =>
      expect(parseMbf(writeMbf(minefield)).tiles).toEqual(minefield.tiles),
    );
  });

  const hasSafeStart = (minefield) =>
    minefield.start && expect(minefield.hasMine(...minefield.start)).toBe(false);

  it("never crash the reader of Mines game IDs", () => {
    const file = bytes(text("9x9n10:4,4,mb071b49fbd1cb6a0d5868"));
    torment("tatham", file, (mutant) => parseTathamId(new TextDecoder().decode(mutant)), hasSafeStart);
  });

  it.each([avf(GAME), rmv(GAME), evf(GAME), writeMbf(BOARD)])(
    "never crash the telling of formats apart, %#",
    (file) => {
      torment("unnamed", file, readMinefield, hasSafeStart, MUTANTS / 3);
    },
  );

  it
    .runIf(hasSamples)
    .each(["avf-06.avf", "rmv-05.rmv", "rmv-07.rmv", "evf-01.evf", "evf-02.evf", "rawvf-06.rawvf"])(
    "never crash the reader of the outside sample %s",
    (name) =>
      torment(
        name,
        sampleBytes(`replays/${name}`),
        (mutant) => readReplay(mutant, { name }),
        survivesRawvf,
        MUTANTS / 10,
      ),
  );
});
