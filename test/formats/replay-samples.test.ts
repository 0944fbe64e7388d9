import { describe, expect, it } from "vitest";
import { humanZini, measureBoard, zini } from "../../src/core/index.ts";
import { parseTathamId, readReplay, writeRawvf } from "../../src/formats/index.ts";
import { playRecord } from "../../src/play/index.ts";
import { field } from "../boards.ts";
import { hasSamples, sampleBytes, sampleJson } from "../samples.ts";

function figures(record) {
  const { cols, rows, mines, minefield, timeMs, moves } = record;
  const count = (kind) => moves.filter((move) => move.kind === kind).length;
  const clicks = { left: count("dig"), right: count("mark"), chords: count("chord") };
  const result = playRecord(record).state;
  return { cols, rows, mines, ...measureBoard(minefield), zini: zini(minefield), result, timeMs, ...clicks };
}

describe.runIf(hasSamples)("outside samples", () => {
  const replays = hasSamples ? Object.entries(sampleJson("replays/expected.json")) : [];
  const read = (name) => readReplay(sampleBytes(`replays/${name}`), { name });

  it.each(replays)("reads %s, with or without its name, and keeps it through RawVF", (name, answers) => {
    const {
      source: _source,
      version: _version,
      note: _note,
      unconfirmed: _unconfirmed,
      ...expected
    } = answers;
    const record = read(name);
    expect(figures(record)).toMatchObject(expected);
    expect(readReplay(sampleBytes(`replays/${name}`)).moves).toEqual(record.moves);
    const again = readReplay(writeRawvf(record));
    expect(figures(again)).toEqual(figures(record));
    expect(again.moves).toEqual(record.moves);
    expect([again.player, again.minefield.start]).toEqual([record.player, record.minefield.start]);
  });

  it("gives the published human ZiNi", () => {
    expect(humanZini(read("avf-01.avf").minefield)).toBe(103);
  });

  it.each(hasSamples ? sampleJson("fields/tatham.json") : [])("reads the Mines ID $id", (sample) => {
    const minefield = parseTathamId(sample.id);
    expect(minefield).toEqual(field(sample.grid, sample.firstClick));
    expect([minefield.mines, measureBoard(minefield).bbbv]).toEqual([sample.mines, sample.bbbv]);
  });
});
