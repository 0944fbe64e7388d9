import { describe, expect, it } from "vitest";
import { writeRawvf, writeSave } from "../../src/formats/index.ts";
import { folderWith, run } from "../command.ts";
import { avf, evf, GAME, rmv } from "../formats/replay-files.ts";
import { onRow } from "../review/games.ts";
import { hasSamples, sampleBytes, sampleJson } from "../samples.ts";

const LOST = onRow("d0,2 d2,0@2500");
const lines = (stdout) => stdout.trim().split("\n");

describe("review", () => {
  it("prints one game in full, with what should have been seen", () => {
    const { code, stdout, stderr } = run("review -", { input: writeSave(LOST) });
    expect([code, stderr]).toEqual([0, ""]);
    expect(lines(stdout).slice(0, 8)).toEqual([
      "standard input: 5x3, 3 mines",
      "Lost to a mistake: the numbers showed that row 1, column 3 was a mine.",
      "Chance of surviving the risks taken: 0%. Wrong flags: 0. Wasted clicks: 1.",
      "Time 2.50 s   3BV 1/3   3BV/s 0.40   Clicks 3   IOE 0.33   ZiNi 3",
      "Longest hesitations: 2.50 s before the dig at row 1, column 3.",
      "Clicks that did nothing: 1 where the cell was already open.",
      "",
      "   2.50 s  Provable mine   The dig at row 1, column 3 hit a mine that the numbers showed.",
    ]);
    expect(lines(stdout).at(-1)).toMatch(/^ +- .*mine/);
  });

  it("lists every click on request", () => {
    const input = writeSave(LOST);
    expect(run("review - --moves", { input }).stdout).toMatch(
      /First dig.*\n.*Wasted click.*\n.*Provable mine/,
    );
    const { moves, findings } = JSON.parse(run("review - --moves --json", { input }).stdout);
    expect(moves.map(({ verdict }) => verdict)).toEqual(["start", "wasted", "provable-mine"]);
    expect(findings).toEqual([moves[2]]);
  });

  it("makes a table of a folder, and goes on past a bad file", () => {
    const cwd = folderWith({
      "games/1.avf": avf(GAME),
      "games/2.rmv": rmv(GAME).slice(0, -20),
      "games/10.EVF": evf(GAME),
      "games/old/lost.rawvf": writeRawvf(LOST),
      "games/notes.txt": "not a game",
    });
    const { code, stdout, stderr } = run("review games missing.avf", { cwd });
    expect(lines(stdout).map((line) => line.trim().replace(/ +/g, " "))).toEqual([
      "Game Board Time 3BV 3BV/s IOE Forced Needless Survival Result File",
      "1/5 5x3/3 1.50 s 3 2.00 0.60 0 0 100% won games/1.avf",
      "3/5 5x3/3 1.50 s 3 2.00 0.60 0 0 100% won games/10.EVF",
      "4/5 5x3/3 2.50 s 1/3 0.40 0.33 0 0 0% mistake games/old/lost.rawvf",
      "",
      "5 files: 2 won, 1 lost to a mistake, 2 unreadable.",
    ]);
    expect(lines(stderr)).toEqual([
      "error: games/2.rmv: This RMV file is cut short: it ends in its mouse events.",
      "error: Cannot read missing.avf: no such file or directory.",
    ]);
    expect(code).toBe(2);
  });

  it("keeps a player's name from steering the terminal", () => {
    const player = "\x1b[2J\x9b\u202eAda";
    const input = writeSave({ ...LOST, player });
    const json = run("review - --json", { input }).stdout;
    expect(JSON.parse(json).player).toBe(player);
    expect(run("review -", { input }).stdout + json).not.toMatch(/[^\n -~]/);
  });

  it.each([
    ["review -", "", /empty/],
    ["review -", "*..\n...\n", /not a replay/],
    ["review - --from avf", "hello, world", /AVF file is damaged/],
    ["review - --from png", "", /Choose from avf, rmv, evf, rawvf, save/],
    ["review .", "", /holds no \.avf/],
    ["review", "", /missing required argument/],
  ])("refuses %s %j in one message", (args, input, message) => {
    const { code, stdout, stderr } = run(args, { input, cwd: folderWith() });
    expect([code, stdout, lines(stderr).length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(message);
  });

  it.runIf(hasSamples)("gives every outside sample its known figures", () => {
    const expected = Object.entries(sampleJson("replays/expected.json"));
    const cwd = folderWith(
      Object.fromEntries(expected.map(([name]) => [name, sampleBytes(`replays/${name}`)])),
    );
    const { stdout } = run(["review", "--json", ...expected.map(([name]) => name)], { cwd });
    expect(lines(stdout).map((line) => JSON.parse(line))).toMatchObject(
      expected.map(([file, { source, version, note, unconfirmed, ...figures }]) => ({ file, ...figures })),
    );
  });
});
