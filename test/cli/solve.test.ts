import { describe, expect, it } from "vitest";
import { parsePosition } from "../../src/formats/index.ts";
import { mineProbabilities } from "../../src/solver/index.ts";
import { folderWith, run } from "../command.ts";

const POSITION = "5x4x4\n001HH\n002FH\n113HH\nHHHHH\n";
const solve = (input, options = "") => run(`solve - ${options}`, { input });
const json = (input, options = "") => JSON.parse(solve(input, `--json ${options}`).stdout);

describe("solve, given a position", () => {
  it("prints the chances and the hint", () => {
    const { code, stdout, stderr } = run("solve game.mine", { cwd: folderWith({ "game.mine": POSITION }) });
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout.split("\n").slice(0, 5)).toEqual([
      "    1   2   3   4   5",
      "1   .   .   1  17% 17%",
      "2   .   .   2  83F 17%",
      "3   1   1   3   *  17%",
      "4  17% 83%[ 0%]33% 17%",
    ]);
    expect(stdout).toMatch(/The cell at row 4, column 3 is safe\.\n.*This is the 1-1 pattern\.\n$/);
  });

  it("prints the library's answer as JSON", () => {
    const { probabilities, exact, safe, mines } = mineProbabilities(parsePosition(POSITION));
    expect(json(POSITION)).toEqual({
      probabilities,
      exact,
      safe,
      mines,
      best: [2, 3],
      hint: {
        cell: [2, 3],
        clues: [
          [0, 2],
          [1, 2],
        ],
        usesMineCount: false,
        steps: [expect.objectContaining({ text: expect.stringContaining("row 4, column 3") })],
      },
    });
  });

  it("gives the best guess where nothing is safe, and nothing on a finished board", () => {
    expect(json("1H\nHH", "--mines 1")).toMatchObject({
      safe: [],
      mines: [],
      best: { length: 2 },
      hint: null,
    });
    expect(solve("1H\nHH", "--mines 1").stdout).toMatch(/No cell is certainly safe.*33%/);
    expect(json("3x1x1\n1F1")).toMatchObject({ mines: [[1, 0]], best: null, hint: null });
    expect(solve("3x1x1\n1F1").stdout).toContain("nothing left to dig");
  });

  it.each([
    ["UTF-16", Buffer.from(`\ufeff${POSITION.replaceAll("\n", "\r\n")}`, "utf16le"), ""],
    ["stars and dots", "001..\n002*.\n113..\n.....\n", "--mines 4"],
    ["stars and dots under a total", "Mines: 4\n001..\n002*.\n113..\n.....\n", ""],
    ["a table", "0;0;1;h;h\n0;0;2;f;h\n1;1;3;h;h\nh;h;h;h;h\n", "--mines 4"],
  ])("reads %s", (_, input, options) => expect(json(input, options)).toEqual(json(POSITION)));

  it("colours the board on a terminal, and keeps within its width", () => {
    const terminal = "Object.assign(process.stdout,{isTTY:true,columns:40,hasColors:()=>true})";
    const show = (input, NO_COLOR) =>
      run("solve -", { input, env: { NO_COLOR, NODE_OPTIONS: `--import=data:text/javascript,${terminal}` } })
        .stdout;
    expect(show(POSITION, "")).toContain("\x1b[46m\x1b[30m[ 0%]");
    const banded = show(`12x2x3\n${"H".repeat(12)}\n11${"H".repeat(10)}`, "1");
    const cropped = show(`90x2x3\n${"H".repeat(90)}\n${"H".repeat(88)}11`, "1");
    expect(banded).toMatch(/ 8 {3}9\n[\s\S]* 10 {2}11 {2}12\n/);
    expect(cropped).toMatch(/\[ 0%\][\s\S]*columns 82 to 90/);
    for (const line of (banded + cropped).split("\n")) expect(line.length, line).toBeLessThanOrEqual(40);
  });
});

describe("solve, given a minefield", () => {
  it("says that logic clears a Mines game ID, and shows no mines", () => {
    expect(solve("9x9:4,4,mb071b49fbd1cb6a0d5868\n").stdout).toMatch(
      /^Logic alone clears this board \(9x9, 10 mines\) from row 5, column 5\..*"simple"\.\n$/,
    );
  });

  it("shows where logic stops", () => {
    const { code, stdout } = solve("*...\n....\n", "--start 3,0");
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /does not clear.*opens six of the seven safe cells[\s\S]*No cell is certainly safe.*50%/,
    );
  });

  it("answers for each board of a file", () => {
    const board = (mine) => JSON.stringify({ cols: 4, rows: 2, mines: [mine], start: [3, 0] });
    const lines = solve(
      `${board([0, 0])}\n{"cols":3,"rows":1,"mines":[[0,0]],"start":[2,0]}`,
      "--json",
    ).stdout;
    expect(lines.trim().split("\n").map(JSON.parse)).toMatchObject([
      { cleared: false, logic: null, start: [3, 0], best: [0, expect.any(Number)], hint: null },
      { cleared: true, logic: "simple", mines: [[0, 0]], best: null },
    ]);
  });
});

it.each([
  ["", "", /no position here/],
  ["1H\nHH", "", /total is missing.*--mines/],
  ["1H3\nHHH", "--mines 3", /impossible.*row 1, column 3/],
  ["1H\nHH", "--mines 2", /impossible.*mine total/],
  ["1H\nHH", "--mines 1.5", /whole number/],
  ["3x2x1\n1HH\nH", "", /Line 3/],
  ["2 mines\n*..\n..*", "", /no start cell.*--start/],
  ["*..\n..*", "--start 0,0", /is a mine/],
  ["*..\n..*", "--start 3,0", /not on the board/],
  ["9x9:4,4,mb071b49fbd1cb6a0d5868", "--mines 10", /only for a position/],
  ["\x80\0\0\0\0", "", /binary/],
  ["2001x2000x1\nH", "", /at most 4,000,000/],
])("solve refuses %j %s in one line", (input, options, message) => {
  const { code, stdout, stderr } = solve(input, options);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});
