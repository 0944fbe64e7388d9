import { expect, test } from "vitest";
import { Minefield } from "../../src/core/index.ts";
import { run, start } from "../command.ts";
import { replay } from "./brute.ts";

const boardsOf = (args) =>
  run(`generate ${args}`)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("--no-guess writes JSON lines with the start, the grade and whether they are uniform", () => {
  const boards = boardsOf("--level beginner --no-guess --count 5 --seed 1");
  expect(new Set(boards.map((board) => String(board.start))).size).toBeGreaterThan(1);
  for (const board of boards) {
    expect(board.uniform).toBe(true);
    expect(board.logic).toBe(replay(Minefield.fromPoints(board, board.mines, board.start)).logic);
  }
  expect(boardsOf("--level beginner --no-guess --count 2 --seed 1")).toEqual(boards.slice(0, 2));
});

test("--logic implies --no-guess, and a probability is a share of the cells", () => {
  const [board] = boardsOf("--cols 20 --rows 20 --probability 35% --logic simple --start 3,4");
  expect(board).toMatchObject({ start: [3, 4], logic: "simple", uniform: false });
  expect(board.mines).toHaveLength(140);
});

test("other formats give the start on standard error", () => {
  const { stdout, stderr } = run("generate --level beginner --no-guess --start 3,4 --to grid");
  expect(stdout.match(/\*/g)).toHaveLength(10);
  expect(stderr).toBe("Start at row 5, column 4 (x,y = 3,4).\n");
});

test.each([
  ["--cols 2 --rows 30 --mines 11 --no-guess", 2],
  ["--cols 9 --rows 9 --mines 1 --logic deep", 1],
  ["--cols 300 --rows 300 --mines 60000 --no-guess", 1],
  ["--level beginner --logic hard", 2],
])("%s prints one error and no board", (args, code) => {
  expect(run(`generate ${args}`)).toMatchObject({
    code,
    stdout: "",
    stderr: expect.stringMatching(/^error: /),
  });
});

test("boards stream until the reader has seen enough", async () => {
  const { child, until, closed } = start("generate --level expert --no-guess --count 100000000");
  await until(/"uniform":true\}\n/);
  child.stdout.destroy();
  expect(await closed).toBe(0);
});
