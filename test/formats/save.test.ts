import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MinesweeperError } from "../../src/core/index.ts";
import { parseSave } from "../../src/formats/read-save.ts";
import { fromSave, toSave, writeSave } from "../../src/formats/save.ts";
import { newRecord, Session } from "../../src/play/index.ts";
import { field } from "../boards.ts";

function played() {
  let now = 0;
  const facts = { player: "Ada", logic: "pairs", noGuess: true, daily: "2027-01-02", date: 5 };
  const session = new Session(newRecord(field("*..../....*/.*...", [2, 0]), facts), {
    now: () => (now += 7),
    trace: true,
  });
  session.mouse("lc", 2.5, 0.5);
  session.mouse("lr", 2.5, 0.5);
  session.play({ kind: "dig", x: -1, y: 9 });
  session.setQuestionMarks(true);
  session.click(0, 0);
  session.undo();
  session.pause();
  return session.record;
}

describe("a save", () => {
  it("brings back the same record", () => {
    const record = played();
    expect(parseSave(writeSave(record))).toEqual(record);
  });

  it("holds a game whose mines are not laid", () => {
    const session = new Session(newRecord({ cols: 3, rows: 2, mines: 1 }));
    session.play({ kind: "mark", x: 1, y: 1 });
    session.click(1, 1);
    expect(parseSave(writeSave(session.record))).toEqual(session.record);
  });

  it.each([
    [{ format: "other" }, /not a saved game/],
    [{ version: 2 }, /version 2/],
    [{ origin: "found" }, /"origin"/],
    [{ mines: 4 }, /names 4 mines but holds 3/],
    [{ cols: 9 }, /do not match its size/],
    [{ cols: 1e9 }, /columns/],
    [{ moves: [0, 0, 0] }, /cut short/],
    [{ moves: [9, 0, 0, 0] }, /kind 9/],
    [{ minefield: undefined }, /digs but no mines/],
  ])("names what is wrong with %j", (change, message) => {
    expect(() => fromSave({ ...toSave(played()), ...change })).toThrow(message);
  });

  it("either plays or is refused, however it is damaged", () => {
    const text = writeSave(played());
    const character = fc.constantFrom("", ...'019-e.,"[]{}');
    fc.assert(
      fc.property(fc.nat(text.length), character, (at, other) => {
        try {
          new Session(parseSave(text.slice(0, at) + other + text.slice(at + 1)));
        } catch (error) {
          expect(error).toBeInstanceOf(MinesweeperError);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

it("a save with too many events is refused before it is parsed", () => {
  expect(() => parseSave(`{"moves":[${"0,".repeat(4_000_200)}0]}`)).toThrow(/at most 1,000,000 events/);
});
