import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEVELS, Random, randomMinefield } from "../../src/core/index.ts";
import { readReplay, writeRawvf } from "../../src/formats/index.ts";
import { newRecord, playRecord, Session, survivingMoves } from "../../src/play/index.ts";
import { shown } from "../boards.ts";
import { BOARD, evf, GAME, rawvf } from "./replay-files.ts";

const place = fc.integer({ min: -1, max: 6 });
const mouse = fc.constantFrom("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc");
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(mouse, place, place).map(
      ([kind, x, y]) =>
        (s) =>
          s.mouse(kind, x + 0.3, y + 0.7),
    ),
  },
  fc.tuple(fc.constantFrom("dig", "mark", "chord"), place, place).map(
    ([kind, x, y]) =>
      (s) =>
        s.play({ kind, x, y }),
  ),
  fc.tuple(place, place).map(
    ([x, y]) =>
      (s) =>
        s.click(x, y),
  ),
  fc.constantFrom(
    (s) => s.undo(),
    (s) => s.cancelPress(),
    (s) => s.pause() ?? s.resume(),
    (s) => s.setQuestionMarks(!s.game.questionMarks),
    (s) => s.setLeftChord(!s.record.leftChord),
  ),
);
const clicksOf = (moves) => moves.filter((move) => "x" in move).map(({ kind, x, y }) => [kind, x, y]);

describe("writeRawvf", () => {
  it("keeps the clicks that survive undo, however they were made", () => {
    const steps = fc.array(step, { maxLength: 60, size: "max" });
    const property = fc.property(fc.nat(), steps, fc.boolean(), (seed, actions, trace) => {
      let time = 0;
      const minefield = randomMinefield({ cols: 6, rows: 5, mines: 4 }, { random: new Random(seed) });
      const session = new Session(newRecord(minefield), { now: () => time, trace });
      for (const act of actions) {
        time += 37;
        act(session);
      }
      const again = readReplay(writeRawvf(session.record));
      expect(clicksOf(again.moves)).toEqual(clicksOf(survivingMoves(session.record)));
      expect(shown(playRecord(again))).toBe(shown(session.game));
    });
    fc.assert(property, { numRuns: 400 });
  });

  it("writes a keyboard game with its times, leaving out a pause", () => {
    let time = 5000;
    const session = new Session(newRecord(BOARD.withStart([0, 2])), { now: () => time });
    session.click(0, 2);
    time += 1001;
    session.play({ kind: "mark", x: 0, y: 0 });
    session.pause();
    time += 60_000;
    session.resume();
    time += 500;
    session.click(0, 1);
    time += 99;
    const written = writeRawvf(session.record);
    expect(written).toContain(
      "SuperClick: On\nSquareSize: 16\nTime: 1.600\nBBBV: 3\nMode: UPK\nStartCell: 1 3\n",
    );
    expect(written).toContain(
      "1.001 rc 1 1 (8 8)\n1.001 rr 1 1 (8 8)\n1.501 mc 1 2 (8 24)\n1.501 mr 1 2 (8 24)\n",
    );
    expect(readReplay(written)).toMatchObject({ timeMs: 1600, minefield: { start: [0, 2] } });
  });

  it("keeps a mouse game's own events", () => {
    const record = readReplay(rawvf(GAME));
    expect(readReplay(writeRawvf(record))).toEqual(record);
  });

  it("uses only the kinds of event that RawVF has", () => {
    const record = readReplay(evf([[0, "pf", 2, 0], ...GAME.with(4, [500, "cc", 0, 1])]));
    const written = writeRawvf(record);
    expect(written).not.toMatch(/ (pf|cc) /);
    expect(readReplay(written).moves).toEqual(record.moves);
  });

  it("keeps a name on its line", () => {
    const record = { ...readReplay(rawvf(GAME)), player: "Ada\nMode: cheat\rBoard:" };
    expect(readReplay(writeRawvf(record)).player).toBe("Ada Mode: cheat Board:");
  });

  it("refuses a game whose mines are not laid", () => {
    expect(() => writeRawvf(newRecord(LEVELS.beginner))).toThrow(/no mines yet/);
  });
});
