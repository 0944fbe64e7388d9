import { describe, expect, it } from "vitest";
import { newRecord, playRecord, Session } from "../../src/play/index.ts";
import { recordFromTrace } from "../../src/play/trace.ts";
import { field, shown } from "../boards.ts";

const BOARD = field("*.../..../...*/.*..");

/** Events as "kind x y", parted by commas. */
const events = (text) =>
  text.split(", ").map((event) => event.split(" ").map((part, at) => (at ? Number(part) : part)));

function mouse(text, settings = {}) {
  const session = new Session(newRecord(BOARD, { leftChord: false, ...settings }));
  for (const event of events(text)) session.mouse(...event);
  return session;
}

const moves = (session) => session.record.moves.map(({ kind, x, y }) => `${kind} ${x} ${y}`).join(", ");

describe("the mouse", () => {
  it.each([
    ["digs on release, where it is released", "lc 0 0, lr 1 1", "dig 1 1"],
    ["flags on press", "rc 0 0", "mark 0 0"],
    ["counts a release off the board", "lc 0 0, lr -0.1 0", "dig -1 0"],
    ["chords once with both buttons", "lc 1 1, rc 1 1, rr 1 1, lr 1 1", "chord 1 1"],
    ["chords with the middle button", "mc 1 1, mr 1 1", "chord 1 1"],
    ["chords with Shift", "sc 1 1, lr 1 1", "chord 1 1"],
    [
      "makes the 1.5 click",
      "rc 0 0, lc 1 1, lr 1 1, lc 1 0, lr 1 0, rr 1 0",
      "mark 0 0, chord 1 1, chord 1 0",
    ],
    ["counts an idle right click where it began", "lc 1 1, lr 1 1, rc 1 1, rr 2 2", "dig 1 1, mark 1 1"],
    [
      "counts no right click that became a chord",
      "lc 1 1, lr 1 1, rc 1 1, lc 1 1, lr 1 1, rr 1 1",
      "dig 1 1, chord 1 1",
    ],
    ["ignores a release that had no press", "lr 1 1, mr 1 1, rr 1 1", ""],
  ])("%s", (_, input, expected) => {
    expect(moves(mouse(input))).toBe(expected);
  });

  it("chords by left click only where the record says so", () => {
    const input = "rc 0 0, rr 0 0, lc 1 0, lr 1 0, lc 1 0, lr 1 0";
    expect(moves(mouse(input))).toBe("mark 0 0, dig 1 0, dig 1 0");
    expect(shown(mouse(input, { leftChord: true }).game)).toBe("F100/1111/..../....");
  });

  it("presses the cell under the pointer, or all that a chord would dig", () => {
    expect(mouse("lc 0 0, mv 1 0").pressed).toEqual([1]);
    expect(mouse("lc 0 0, mv 4 0").pressed).toEqual([]);
    expect(mouse("rc 1 0, rr 1 0, mc 0 0").pressed).toEqual([0, 4, 5]);
    expect(mouse("lc 0 0, rc 0 0, rr 0 0").pressed).toEqual([]);
  });

  it("does nothing on release after a cancel", () => {
    const session = mouse("mc 1 1, lc 1 1");
    session.cancelPress();
    session.mouse("lr", 1, 1);
    session.mouse("mr", 1, 1);
    expect([moves(session), session.pressed]).toEqual(["", []]);
  });
});

describe("a record from another program's trace", () => {
  it("starts the clock at the first dig and ends at the loss", () => {
    const input = events("pf 3 2, lc 1 1, lr 1 1, mt 0 0, lc 0 0, lr 0 0, lc 2 0, lr 2 0");
    const record = recordFromTrace(BOARD, {
      cellSize: 10,
      events: input.map(([kind, x, y], at) => ({ kind, time: at * 100, px: x * 10 + 9, py: y * 10 })),
    });
    expect(record.moves.map((move) => move.time)).toEqual([-200, 0, 100, 300]);
    expect([record.timeMs, record.trace.events.length]).toEqual([300, 6]);
    expect(shown(playRecord(record))).toBe("!.../.1../...F/.*..");
  });
});
