import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newRecord, playRecord, Session, survivingMoves } from "../../src/play/index.ts";
import { isRanked, retryRecord } from "../../src/play/record.ts";
import { field, shown } from "../boards.ts";

const BOARD = field("*.../..../...*/.*..", [1, 1]);
const LEVEL = { cols: 4, rows: 4, mines: 3 };

function timed(record = newRecord(BOARD, { origin: "fresh" }), options = {}) {
  const clock = { now: 1000 };
  return { clock, session: new Session(record, { now: () => clock.now, ...options }) };
}

describe("the clock", () => {
  it("starts at the first dig, not at a flag", () => {
    const { session, clock } = timed();
    session.play({ kind: "mark", x: 0, y: 0 });
    session.click(0, 0);
    clock.now += 500;
    session.click(1, 1);
    clock.now += 70;
    expect(session.timeMs).toBe(70);
  });

  it("stops when the first dig wins", () => {
    const { session, clock } = timed(newRecord({ cols: 1, rows: 1, mines: 0 }));
    session.click(0, 0);
    clock.now += 500;
    expect([session.phase, session.timeMs]).toEqual(["won", 0]);
  });

  it("stands still in a pause, which takes no moves", () => {
    const { session, clock } = timed();
    session.click(1, 1);
    clock.now += 10;
    session.pause();
    clock.now += 500;
    session.click(0, 0);
    session.undo();
    session.resume();
    clock.now += 5;
    expect([session.timeMs, shown(session.game)]).toEqual([15, "..../.1../..../...."]);
  });

  it("waits in a resumed game, which comes back exactly after a loss and an undo", () => {
    const { session, clock } = timed();
    session.click(1, 1);
    clock.now += 10;
    session.click(0, 0);
    clock.now += 500;
    session.undo();
    clock.now += 5;
    const back = timed(session.record);
    back.clock.now += 500;
    expect(back.session.phase).toBe("paused");
    back.session.resume();
    expect([back.session.timeMs, shown(back.session.game)]).toEqual([15, shown(session.game)]);
  });
});

describe("laying mines", () => {
  it("ignores moves until they arrive, and starts the clock only then", async () => {
    const lay = async () => ({ minefield: BOARD, logic: "deep" });
    const { session, clock } = timed(newRecord(LEVEL, { noGuess: true }), { lay });
    session.click(1, 1);
    session.click(0, 0);
    expect(session.phase).toBe("laying");
    clock.now += 500;
    await new Promise((resolve) => session.subscribe(resolve));
    expect(session.phase).toBe("playing");
    expect(session.record).toMatchObject({ logic: "deep", timeMs: 0, moves: [{ kind: "dig", x: 1, y: 1 }] });
  });

  it("says why it failed and serves no board", async () => {
    const { session } = timed(newRecord(LEVEL), { lay: () => Promise.reject(new Error("Too dense.")) });
    session.click(1, 1);
    await new Promise((resolve) => session.subscribe(resolve));
    expect([session.phase, session.layError.message, session.game.minefield]).toEqual([
      "ready",
      "Too dense.",
      undefined,
    ]);
  });

  it("never passes an ordinary board off as no-guess", () => {
    const { session } = timed(newRecord(LEVEL, { noGuess: true }));
    session.click(1, 1);
    expect(session.layError.message).toMatch(/needs the `lay` option/);
  });
});

describe("a session", () => {
  it("keeps the start cell through undo and retry", () => {
    const { session } = timed(newRecord(LEVEL));
    session.click(2, 1);
    expect(session.start).toBeUndefined();
    expect(session.retry().start).toEqual([2, 1]);
    session.undo();
    expect(session.start).toEqual([2, 1]);
  });

  it("is ranked only when fresh, unaided and never undone", () => {
    const ranked = (act) => {
      const { session } = timed();
      session.click(1, 1);
      return isRanked((act(session) ?? session).record);
    };
    expect(ranked((session) => session.pause())).toBe(true);
    expect(ranked((session) => session.undo())).toBe(false);
    expect(ranked((session) => session.noteHelp())).toBe(false);
    expect(ranked((session) => session.retry())).toBe(false);
    expect(isRanked(newRecord(BOARD))).toBe(false);
  });

  it("plays on from a moment of a finished game", () => {
    const { session, clock } = timed();
    session.click(1, 1);
    clock.now += 40;
    session.click(1, 0);
    clock.now += 40;
    session.click(0, 0);
    const again = new Session(retryRecord(session.record, 2));
    expect([again.phase, again.timeMs, shown(again.game)]).toEqual(["paused", 40, ".1../.1../..../...."]);
  });

  const coordinate = fc.integer({ min: -1, max: 4 });
  const step = fc.oneof(
    fc.record({ kind: fc.constantFrom("dig", "mark", "mark", "chord"), x: coordinate, y: coordinate }),
    fc.constantFrom("undo", "undo", "switch"),
  );
  const steps = fc.array(step, { size: "medium" });
  function take(session, next) {
    if (next === "undo") session.undo();
    else if (next === "switch") session.setQuestionMarks(!session.game.questionMarks);
    else session.play(next);
  }

  it("reports every cell that changes", () => {
    fc.assert(
      fc.property(steps, (all) => {
        const { session } = timed();
        const tiles = () => Array.from({ length: 16 }, (_, cell) => session.game.shownTile(cell));
        const drawn = tiles();
        session.subscribe((cells) => {
          for (const cell of cells === "all" ? drawn.keys() : cells) drawn[cell] = tiles()[cell];
        });
        for (const next of all) take(session, next);
        expect(drawn).toEqual(tiles());
      }),
    );
  });

  it("reaches the same board by the moves that survive undo", () => {
    fc.assert(
      fc.property(steps, (all) => {
        const { session } = timed();
        for (const next of all) take(session, next);
        const moves = survivingMoves(session.record);
        expect(moves.map((move) => move.kind)).not.toContain("undo");
        expect(shown(playRecord({ ...session.record, moves }))).toBe(shown(session.game));
      }),
    );
  });
});
