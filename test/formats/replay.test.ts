import { describe, expect, it } from "vitest";
import { readReplay, writeSave } from "../../src/formats/index.ts";
import { playRecord } from "../../src/play/index.ts";
import { shown } from "../boards.ts";
import { avf, BOARD, bytes, cstr, evf, GAME, rawvf, rmv, text, u16, u32 } from "./replay-files.ts";

const MOVES = ["0 dig 0,2", "400 mark 0,0", "600 chord 0,1", "1000 mark 4,0", "1500 chord 4,1"];
const movesOf = (record) => record.moves.map(({ time, kind, x, y }) => `${time} ${kind} ${x},${y}`);
const renamed = (kinds) => GAME.map(([ms, kind, x, y]) => [ms, kinds[kind] ?? kind, x, y]);
const withRaw = (...raws) => [...GAME.slice(0, 2), ...raws.map((raw) => ({ raw })), ...GAME.slice(2)];
const utf16 = (value) => new Uint8Array(Buffer.from(`\uFEFF${value}`, "utf16le"));

describe("readReplay", () => {
  it.each([
    ["AVF", avf(GAME, { trailer: "RealTime: 1.5\rSkin: 1" })],
    ["AVF from FreeSweeper, with a decimal comma", avf(GAME, { version: 0, summary: "B3T2,50" })],
    ["AVF with its rarer releases", avf(renamed({ lr: 21, rr: 145, mr: 193 }))],
    ["RMV 1 without its first press", rmv(GAME.slice(1), { version: 1 })],
    ["RMV 2 with large cells", rmv(GAME, { size: 24, end: [16, 1500] })],
    ["RMV with clock changes and cell events", rmv(withRaw([0, u32(9)], [9, 1, 1], [14, 0, 0], [27, 0, 0]))],
    ...[0, 1, 2, 3, 4].map((version) => [`EVF ${version}`, evf(GAME, { version, summary: 0x80 })]),
    ["EVF without a checksum", evf(GAME, { version: 3, end: 255 })],
    ["EVF converted from another format", evf(GAME, { summary: 8 })],
    [
      "EVF with buttons that change state",
      evf(renamed({ lc: "l", lr: "l", rc: "r", rr: "r", mc: "m", mr: "m" })),
    ],
    ["EVF with a second button", evf(GAME.with(4, [500, "cc", 0, 1]).with(5, [600, "l", 0, 1]))],
    [
      "EVF with states, cells and metrics",
      evf(
        withRaw(
          [81, 0],
          [100, 0, 1, 1],
          [121, 0, 1, 1],
          [200, 0, u16(0), u32(1), u32(1)],
          [201, 0, u16(0), cstr("x")],
        ),
      ),
    ],
    ["RawVF with no sizes", rawvf(GAME)],
    [
      "RawVF in capitals with Windows line ends",
      rawvf(GAME).toUpperCase().replace("ADA", "Ada").replaceAll("\n", " \r\n\r\n"),
    ],
    ["RawVF in UTF-16", utf16(rawvf(GAME))],
    ["RawVF with no Events line", rawvf(GAME).replace("Events:\n", "")],
    [
      "RawVF with other events",
      rawvf(withRaw("start", "0.1 sx 4", "number3 1 1", "0.2 mv 9 9 (-1 5) ()", "0.3 nonstandard")),
    ],
    ["RawVF with a second game", `${rawvf(GAME)}Description:\nWidth: 1\nBoard:\n0\n`],
  ])("reads %s", (_, file) => {
    const record = readReplay(file);
    expect(movesOf(record)).toEqual(MOVES);
    expect(record).toMatchObject({
      cols: 5,
      rows: 3,
      mines: 3,
      timeMs: 1500,
      player: "Ada",
      origin: "fresh",
    });
    expect(record.minefield).toEqual(BOARD.withStart([0, 2]));
    expect(playRecord(record).state).toBe("won");
  });

  it("reads our own saves", () => {
    const record = readReplay(avf(GAME));
    expect(readReplay(bytes(text(writeSave(record))))).toEqual(record);
  });

  it("counts the time that EVF's other events take", () => {
    const record = readReplay(evf(withRaw([82, 1], [100, 2, 0, 0], [201, 4, u16(0), 0])));
    expect(record.timeMs).toBe(1507);
  });

  it("follows RMV's small moves, and runs an abandoned game to its final time", () => {
    const record = readReplay(rmv([...GAME.slice(0, 2), { raw: [28, 200, 0x78] }], { end: [17, 900] }));
    expect(record.trace.events[2]).toEqual({ kind: "mv", time: 200, px: 8 + 7, py: 40 - 8 });
    expect([record.timeMs, playRecord(record).state]).toEqual([900, "playing"]);
  });

  it("ends at a mine, whatever follows", () => {
    const loss = [...GAME.slice(0, 2), [70, "lc", 2, 0], [90, "lr", 2, 0], ...GAME.slice(2)];
    const record = readReplay(rmv(loss, { end: [15, 1500] }));
    expect([record.timeMs, shown(playRecord(record))]).toEqual([90, "*.!.*/12121/00000"]);
  });

  it("places flags that were there before the start", () => {
    for (const file of [
      rmv(GAME.slice(1, 2), { flags: [[3, 0]] }),
      evf([[0, "pf", 3, 0], ...GAME.slice(0, 2)]),
    ]) {
      expect(shown(playRecord(readReplay(file)))).toBe("...F./12121/00000");
    }
  });

  it("takes question marks from each format's setting", () => {
    const twice = [...GAME.slice(0, 3), [410, "rr", 0, 0], [420, "rc", 0, 0]];
    const files = [avf(twice, { marks: true }), rmv(twice, { marks: 1 }), rawvf(twice, "QuestionMarks: On")];
    for (const file of files) expect(shown(playRecord(readReplay(file)))[0]).toBe("?");
    expect(shown(playRecord(readReplay(avf(twice))))[0]).toBe(".");
  });

  it("chords with Shift, and with a left click under SuperClick", () => {
    const chord = (press) => [...GAME.slice(0, 3), [410, "rr", 0, 0], [500, press, 0, 1], [600, "lr", 0, 1]];
    expect(movesOf(readReplay(avf(chord("sc"))))).toEqual(MOVES.slice(0, 3));
    expect(movesOf(readReplay(rawvf(chord("lc"), "SuperClick: On")))).toEqual(MOVES.slice(0, 3));
    expect(movesOf(readReplay(rawvf(chord("lc")))).at(-1)).toBe("600 dig 0,1");
  });

  it("rounds RawVF's times, and starts the clock at the first dig", () => {
    const record = readReplay(rawvf([{ raw: "-0.5 lc (8 40)\n-0.25 lr (8 40)\n1.001 mv (0 0)" }]));
    expect(record.timeMs).toBe(1251);
  });

  it("gives a board that was seen before no safe start", () => {
    for (const file of [rmv(GAME, { mode: 1 }), evf(GAME, { mode: 1 }), rawvf(GAME, "Mode: UPK")]) {
      expect(readReplay(file)).toMatchObject({ origin: "retried", minefield: { start: undefined } });
    }
  });

  it("never fails on a name", () => {
    const file = avf(GAME);
    file.set([0xc0, 0xd7, 0x1b], file.length - "Ada\rMinesweeper Arbiter".length);
    expect(readReplay(file).player).toBe("\uFFFD\uFFFD\x1b");
  });

  it.each([
    [bytes(), "a.avf", /empty/],
    ["hello", "", /not a replay/],
    ["Board:\n* . .\n", "", /not a replay/],
    [bytes(0x11, 0x4d, 1, 2, 3), "", /Minesweeper Clone/],
    [bytes(1, 2, 3), "GAME.MVR", /Minesweeper X/],
    [avf(GAME).slice(0, 12), "a.avf", /AVF file is cut short: it ends in its list of mines/],
    [avf(GAME).slice(0, 30), "a.avf", /summary after its mines is missing or cut short/],
    [avf(GAME).slice(0, 120), "", /cut short: it ends in its mouse events/],
    [avf(GAME).with(5, 9), "a.avf", /its level is 9/],
    [avf(GAME).with(10, 4), "", /row 4, column 1 is off its 5x3 board/],
    [avf(GAME).with(13, 1), "", /row 1, column 1 is listed twice/],
    [avf(renamed({ mc: 2 })), "", /unknown kind 2/],
    [rmv(GAME).with(5, 3), "", /RMV version 3 is not supported/],
    [rmv(GAME).slice(0, -20), "", /RMV file is cut short: it ends in its mouse events/],
    [rmv(GAME, { mode: 11 }), "", /recursive chords/],
    [rmv(GAME, { size: 0 }), "", /0 pixels wide/],
    [rmv(GAME.slice(0, 2), { end: [16, 0] }), "", /says that the game was won/],
    [bytes(text("not a replay")), "a.rmv", /does not start "\*rmv"/],
    [evf(GAME).with(0, 5), "a.evf", /EVF version 5 is not supported/],
    [evf(GAME, { mode: 16 }), "", /recursive chords/],
    [evf(GAME).with(6, 9), "", /says 9 mines, but its board has 3/],
    [evf(GAME).with(3, 0), "", /has no cells/],
    [evf(GAME).slice(0, -9), "", /EVF file is cut short/],
    [evf(withRaw([50, 0])), "", /unknown kind 50/],
    [rawvf(GAME, "Mode: Cheat"), "", /^Line 2: .*cheat mode/],
    [rawvf(GAME, "Level: marathon"), "", /Marathon/],
    [rawvf(GAME, "SquareSize: 0"), "", /SquareSize/],
    [rawvf(GAME, "Height: 4"), "", /height 3, but its header says 4/],
    [rawvf(GAME).replace("00000", "0000"), "", /^Line 5: This row of the board has 4 cells/],
    [rawvf(GAME).slice(0, -4), "", /^Line 18: .*cut short/],
    [rawvf(GAME.slice(0, 4), "Status: won"), "", /says that the game was won/],
    [rawvf(GAME, "Width: wide"), "", /^Line 2: Width must be a whole number/],
    [`{"format":"minesweeper-lab-game","moves":[${"0,".repeat(4_000_200)}`, "", /at most 1,000,000 events/],
    [`RawVF_Version: Rev6\n${"0 mv (1 1)\n".repeat(1_000_001)}`, "", /at most 1,000,000 events/],
    ["RawVF_Version: Rev6\nWidth: 8\n", "", /no line "Board:"/],
  ])("names what is wrong with bad file %#", (file, name, message) => {
    expect(() => readReplay(file, { name })).toThrow(message);
  });
});
