import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newRecord, readMinefields, writeSave } from "../../src/index.ts";
import { field } from "../boards.ts";
import { folderWith, run, start } from "../command.ts";

const LAB = "* * . . .    * * 1 0 0\n. . . . .    3 3 2 0 0\n. * . . .    1 * 1 0 0\n";

describe("generate", () => {
  test.each(["3\n2\n0\n", "3 2 0", "3\r\n\r\n2\r\n0%\r\n"])(
    "asks for columns, rows and chance: %j",
    (input) => {
      const { stdout, stderr, code } = run("generate", { input });
      expect([stdout, code]).toEqual([". . .    0 0 0\n. . .    0 0 0\n", 0]);
      expect(stderr).toMatch(/columns.*\n.*rows.*\nProbability/);
    },
  );

  test("asks each question before its answer, and does not wait for the input to end", async () => {
    const { child, until, closed, seen } = start("generate");
    for (const question of [/columns/, /rows/, /Probability/]) {
      await until(question, "stderr");
      child.stdin.write("1\n");
    }
    expect([await closed, seen.stdout]).toEqual([0, "*    *\n"]);
  });

  test("a seed gives the same boards, which differ from each other and spare the start", () => {
    const make = (seed) =>
      run(`generate --cols 4 --rows 3 --mines 6 --count 20 --start 3,0 --to json --seed ${seed}`).stdout;
    const text = make(1);
    expect([make(1) === text, make(2) === text]).toEqual([true, false]);
    expect(new Set(text.trim().split("\n")).size).toBeGreaterThan(15);
    expect(readMinefields(text).map((board) => [board.mines, board.hasMine(3, 0)])).toEqual(
      Array(20).fill([6, false]),
    );
  });

  test("each cell is a mine with the given probability", () => {
    const [board] = readMinefields(run("generate --cols 200 --rows 100 --probability 0.3 --seed 1").stdout);
    // The standard deviation is 65.
    expect(Math.abs(board.mines - 6000)).toBeLessThan(260);
  });

  test("a closed pipe ends it quietly", async () => {
    const { child, until, closed, seen } = start("generate --level expert --count 99999999");
    await until(/\n/);
    child.stdout.destroy();
    expect([await closed, seen.stderr]).toEqual([0, ""]);
  });
});

describe("convert", () => {
  test("goes to bytes and back, and reports a start that the format cannot hold", () => {
    const { bytes, stderr } = run("convert - --to mbf", {
      input: '{"cols":3,"rows":1,"mines":[[0,0]],"start":[2,0]}',
    });
    expect([[...bytes], stderr]).toEqual([[3, 1, 0, 1, 0, 0], "Start at row 1, column 3 (x,y = 2,0).\n"]);
    expect(run("convert - --to counts", { input: bytes }).stdout).toBe("*10\n");
  });

  test("writes a saved game as RawVF", () => {
    const input = writeSave(newRecord(field("*.."), { moves: [{ kind: "dig", x: 2, y: 0, time: 0 }] }));
    expect(run("convert - --to rawvf", { input }).stdout).toMatch(
      /Status: won.*Board:\n\*00\nEvents:\n0.000 lc/s,
    );
  });
});

describe("check", () => {
  test("exits with 0 for a right output and 1 for a wrong one", () => {
    expect(run("check -", { input: LAB })).toMatchObject({
      code: 0,
      stdout: "standard input: correct (5x3, 3 mines)\n",
    });
    expect(run("check -", { input: LAB.replace("3 2", "3 1") })).toMatchObject({
      code: 1,
      stdout:
        "standard input: 1 mistake (5x3, 3 mines)\n  line 2: Row 2, column 3 shows 1; it should be 2.\n",
    });
  });

  test("marks a folder of 200 in order, carrying on past a file with no board", () => {
    const output = (n) => (n === 7 ? "" : n % 50 === 0 ? LAB.replace("3 2", "3 1") : LAB);
    const files = Array.from({ length: 200 }, (_, n) => [`class/${n + 1}/out.txt`, output(n + 1)]);
    const cwd = folderWith({
      ...Object.fromEntries(files),
      "class/.DS_Store": "",
      "class/1/Lab.java": "class Lab {}",
    });
    const { code, stdout, stderr } = run("check --brief class", { cwd });
    const empty = join("class", "7", "out.txt");
    expect(stdout.split("\n")[1]).toBe(`${join("class", "2", "out.txt")}: correct (5x3, 3 mines)`);
    expect(stdout).toContain(
      `200 files: 195 correct, 4 with mistakes, 1 not readable:\n  ${empty}: The input is empty.\n`,
    );
    expect([code, stderr]).toEqual([2, `error: ${empty}: The input is empty.\n`]);
    const lines = run("check --json class", { cwd })
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect([lines.length, lines[49].mistakes[0].cell]).toEqual([200, [2, 1]]);
  });
});

describe("grid", () => {
  test("writes JSON", () => {
    expect(JSON.parse(run("grid - --json", { input: "2 7 6\n9 5 1\n4 3 8" }).stdout)).toEqual({
      ...{ max: 9, rowSums: [15, 15, 15], columnSums: [15, 15, 15] },
      ...{
        isRowMagic: true,
        isColumnMagic: true,
        isSquare: true,
        isMagic: true,
        isLatin: false,
        isSudoku: false,
      },
    });
    expect(JSON.parse(run("grid - --json", { input: "[]" }).stdout)).toMatchObject({
      max: null,
      isSquare: true,
    });
  });

  test("says where a property fails", () => {
    expect(run("grid -", { input: "1,2\n1,2" }).stdout).toMatch(/^Latin +no: column 1 has 1 twice$/m);
  });
});

test.each([
  ["generate", "3\n", /answers ran out/],
  ["generate", "three\n", /whole number/],
  ["generate", "3 3 1.5", /probability from 0 to 1/],
  ["generate --cols -1 --rows 2 --mines 1", "", /--cols.*whole number/],
  ["generate --cols 2 --rows 2 --mines 5", "", /mines must be .* 0 to 4/],
  ["generate --cols 9999 --rows 9999 --mines 5", "", /4,000,000/],
  ["generate --level beginner --start 9,0", "", /not on the board/],
  ["generate --level beginner --count 2 --to svg", "", /only one board/],
  ["generate --colour", "", /unknown option/],
  ["convert -", LAB, /--to/],
  ["convert - --to rawvf", LAB, /not a replay/],
  ["convert - --to json", "* .\n.", /standard input: Line 2/],
  ["convert missing.txt --to json", "", /Cannot read missing.txt: no such file/],
  ["check -", "\0\u0001", /binary/],
  ["grid .", "", /it is a folder/],
  ["grid -", "9007199254740991 1", /safe range/],
  ["web - --no-open", "", /empty/],
  ["web --port 70000", "", /0 to 65535/],
])("%s on %j gets one clear error", (args, input, message) => {
  const { code, stdout, stderr } = run(args, { input });
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr.match(/^error: .*/gm)).toEqual([expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("every command's help shows an example", () => {
  const names = run("--help")
    .stdout.split("Commands:")[1]
    .split("help [")[0]
    .match(/(?<=^ {2})\w+/gm);
  expect(names).toContain("generate");
  for (const name of names)
    expect(run([name, "--help"]).stdout).toMatch(new RegExp(`Examples?:\n.*minesweeper ${name}`, "s"));
});
