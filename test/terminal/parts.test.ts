import { readdirSync, readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/core/index.ts";
import { newRecord } from "../../src/play/index.ts";
import { stepPage } from "../../src/solver/hint/lesson.ts";
import { App } from "../../src/terminal/app.ts";
import { listenForInput } from "../../src/terminal/io/input.ts";
import { Saves } from "../../src/terminal/io/saves.ts";
import { Screen, span, spanAt, widthOf } from "../../src/terminal/io/screen.ts";
import { composeFrame } from "../../src/terminal/view/frame.ts";
import { choosePalette } from "../../src/terminal/view/palette.ts";
import { field } from "../boards.ts";
import { folderWith } from "../command.ts";

describe("input", () => {
  function decode(...reads) {
    const stream = new PassThrough();
    const inputs = [];
    listenForInput(stream, (input) => inputs.push(Object.values(input).join(" ")));
    for (const read of reads) stream.emit("data", Buffer.from(read));
    return inputs;
  }

  it("is the same wherever the reads are split", () => {
    const codes = "\x1b[<0;12;5Mf\x1b[1;2A\x1b[<2;140;15m\x1b[<65;1;1M\x1b[O?";
    const expected = [
      "mouse 11 4 lc",
      "key f false",
      "key up true",
      "mouse 139 14 rr",
      "wheel 0 1",
      "blur",
      "key ? false",
    ];
    for (let cut = 0; cut < codes.length; cut++)
      expect(decode(codes.slice(0, cut), codes.slice(cut))).toEqual(expected);
  });

  it("takes Ctrl with the left button for the right one, even if Ctrl is let go first", () => {
    expect(decode("\x1b[<16;1;1M\x1b[<0;1;1m")).toEqual(["mouse 0 0 rc", "mouse 0 0 rr"]);
  });

  it("does not take an old terminal's mouse report for keys", () => {
    expect(decode("\x1b[M qnf")).toEqual(["key f false"]);
  });
});

it("brings the screen to each frame from the one before", async () => {
  const piece = fc.tuple(fc.constantFrom("", "a", "b", "ab", "  "), fc.constantFrom("", "7"));
  const frame = fc.array(
    fc.array(
      piece.map(([text, style]) => span(text, style)),
      { maxLength: 4 },
    ),
    { maxLength: 3 },
  );
  const property = fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 4 }), async (frames) => {
    const screen = new Screen();
    const shown = new xterm.Terminal({ cols: 10, rows: 3, allowProposedApi: true });
    await new Promise((done) => shown.write(frames.map((each) => screen.update(each)).join(""), done));
    for (let y = 0; y < 3; y++) {
      const line = frames.at(-1)[y] ?? [];
      const actual = shown.buffer.active.getLine(y);
      expect(actual.translateToString()).toBe(
        line
          .map(({ text }) => text)
          .join("")
          .padEnd(10),
      );
      for (let x = 0; x < 10; x++)
        expect(actual.getCell(x).isInverse() !== 0).toBe(spanAt(line, x)?.style === "7");
    }
  });
  await fc.assert(property);
});

it("fits any board in any window, with the cursor's cell under the mouse where it is drawn", () => {
  const saves = new Saves(folderWith());
  const palette = {
    ...choosePalette({ hasColors: () => true }),
    cell: ({ cursor }) => span(cursor ? "@@" : ".."),
  };
  const upTo = (min, max) => fc.integer({ min, max });
  const window = fc.record({ cols: upTo(24, 130), rows: upTo(12, 50) });
  const board = fc.record({ cols: upTo(1, 90), rows: upTo(1, 60), mines: fc.constant(0) });
  const property = fc.property(
    board,
    fc.array(fc.tuple(window, upTo(-50, 50), upTo(-50, 50), fc.lorem({ maxCount: 60 }))),
    (board, steps) => {
      const app = new App({ board }, saves, () => {});
      for (const [window, dx, dy, notice] of steps) {
        app.round.viewport.moveBy(dx, dy);
        app.round.notice = notice;
        const { lines, cellAt } = composeFrame(app, window, palette);
        expect(lines.length).toBeLessThanOrEqual(window.rows);
        expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(window.cols);
        const texts = lines.map((line) => line.map(({ text }) => text).join(""));
        const y = texts.findIndex((text) => text.includes("@"));
        for (const half of [0, 1])
          expect(cellAt(texts[y].indexOf("@") + half, y)).toEqual(app.round.viewport.cursor);
      }
    },
  );
  fc.assert(property);
});

it("drops the marks of a supposition once it is refuted", () => {
  const step = (rule, depth, safe, mines) => ({ rule, depth, safe, mines, clues: [], cells: [], brief: "" });
  const steps = [
    step("number", 0, [], [[0, 0]]),
    step("suppose", 1, [], [[1, 0]]),
    step("number", 1, [[2, 0]], []),
    step("contradiction", 1, [[1, 0]], []),
    step("number", 0, [[3, 0]], []),
  ];
  const marks = (index) =>
    stepPage({ cell: [1, 0], steps }, index).marks.map(
      ({ cell, kind, supposed }) => `${cell[0]} ${supposed ? "if " : ""}${kind}`,
    );
  expect(marks(2)).toEqual(["0 mine", "1 if mine", "2 if safe"]);
  // The step that refutes it still shows what led to the contradiction.
  expect(marks(3)).toEqual(["0 mine", "1 safe", "2 if safe"]);
  expect(marks(4)).toEqual(["0 mine", "1 safe", "3 safe"]);
});

describe("saves", () => {
  const sitting = (folder, request = {}) => new App(request, new Saves(folder), () => {});

  function leaveStarted(folder, board) {
    const app = sitting(folder, { board, noGuess: false });
    app.round.session.click(0, 0);
    app.save();
    return app.round.session.record;
  }

  it("keeps a game while another is played, and resumes the one that fits", () => {
    const folder = folderWith();
    const expert = leaveStarted(folder, LEVELS.expert);
    const loaded = leaveStarted(folder, field(".*.."));
    expect(sitting(folder, { board: LEVELS.expert }).round.session.record.minefield).toEqual(
      expert.minefield,
    );
    expect(sitting(folder, { board: loaded }).round.session.game.openCount).toBe(1);
    expect(sitting(folder, { board: LEVELS.beginner }).round.session.phase).toBe("ready");
  });

  it("drops a game once it is over", () => {
    const folder = folderWith();
    leaveStarted(folder, field(".*.."));
    const app = sitting(folder);
    app.round.session.click(1, 0);
    app.round.leave();
    app.save();
    expect(readdirSync(folder)).toEqual(["settings.json"]);
  });

  it("sets a damaged file aside, and says where", () => {
    const folder = folderWith({ "game-1.json": '{"format":' });
    const app = sitting(folder);
    app.save();
    expect(readFileSync(/kept as (.*)/.exec(app.round.notice)[1], "utf8")).toBe('{"format":');
  });

  it("loses neither game when two terminals resume the same one", () => {
    const folder = folderWith();
    new Saves(folder).keep(newRecord(field("..*.")));
    const apps = [sitting(folder), sitting(folder)];
    for (const [x, app] of apps.entries()) app.round.session.play({ kind: "mark", x, y: 0 });
    for (const app of apps) app.save();
    expect(readdirSync(folder).filter((name) => name.startsWith("game"))).toHaveLength(2);
  });
});
