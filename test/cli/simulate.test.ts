import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/core/index.ts";
import { simulate } from "../../src/play/index.ts";
import { createBot } from "../../src/solver/index.ts";
import { folderWith, ROOT, run, start } from "../command.ts";

const QUICK = "simulate --level beginner --strategy fast --seed 7";
const WON = '{"cols":2,"rows":1,"mines":[[0,0]],"start":[1,0]}';
const NO_START = '{"cols":2,"rows":1,"mines":[[0,0]]}';

function resultOf(args, options?) {
  const { code, stdout, stderr } = run(`${args} --json`, options);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const { seconds, ...rest } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThan(0);
  return rest;
}

const withBot = (source, more = "", name = "bot.mjs") =>
  run(`${QUICK} --games 20 --bot ${name} ${more}`, { cwd: folderWith({ [name]: source }) });

describe("simulate", () => {
  it("gives the library's result for a seed, on any number of threads", () => {
    const { seconds: _, ...expected } = simulate({
      level: LEVELS.beginner,
      games: 300,
      seed: 7,
      bot: createBot("fast"),
    });
    for (const jobs of [1, 3])
      expect(resultOf(`${QUICK} --games 300 --jobs ${jobs}`)).toMatchObject(expected);
  });

  it("prints the rate, its interval and a seed that repeats the run", () => {
    const args =
      "simulate --cols 6 --rows 6 --probability 0.3 --first-dig opening --games 99 --strategy fast";
    const { stdout } = run(args);
    const [, seed, wins] =
      /^99 games .* opening at 2,2, seed (\w+)\nfast .*% +95% interval .*, (\d+) won/.exec(stdout);
    expect(resultOf(`${args} --seed ${seed}`).wins).toBe(Number(wins));
  });

  it("prints the result so far on Ctrl+C, and it is that of the first games", async () => {
    const bot = `let turns = 0;
      export default ({ tiles, cols }) => {
        if (++turns === 2000) console.log("well under way");
        return [tiles.indexOf(9) % cols, Math.floor(tiles.indexOf(9) / cols)];
      };`;
    const cwd = folderWith({ "bot.mjs": bot });
    const running = start(`${QUICK} --games 1000000000 --bot bot.mjs --jobs 1 --json`, { cwd });
    await running.until(/under way/, "stderr");
    running.child.kill("SIGINT");
    expect(await running.closed).toBe(130);
    const { games, rival, interrupted } = JSON.parse(running.seen.stdout);
    expect(interrupted).toBe(true);
    expect(rival.wins).toBe(resultOf(`${QUICK} --games ${games}`).wins);
  });

  it.each(["--games 0", "--jobs 0", "--start 9,0", "--boards x", "--strategy best", "--bot missing.js"])(
    "refuses %s",
    (args) => {
      expect(run(`${QUICK} ${args}`)).toMatchObject({
        code: 2,
        stdout: "",
        stderr: expect.stringMatching(/^error: .*\n$/),
      });
    },
  );
});

describe("simulate --boards", () => {
  it("plays each line once, from its start or the given one", () => {
    const input = `\ufeff// Three boards\n${WON}\r\n\r\n${NO_START}\r${WON}`;
    expect(resultOf("simulate --boards - --start 0,0", { input })).toMatchObject({ games: 3, wins: 2 });
  });

  it("stops at --games though the pipe stays open", async () => {
    const running = start("simulate --boards - --games 2 --json");
    running.child.stdin.write(`${WON}\n`.repeat(3));
    expect(await running.closed).toBe(0);
    expect(JSON.parse(running.seen.stdout)).toMatchObject({ games: 2, wins: 2 });
  });

  it.each([
    ["", /no boards/],
    ["* .\n. .\n", /Line 1: --boards reads JSON lines/],
    [
      `${WON}\n\n{"cols":2,"rows":1,"mines":[[5,0]]}\n{`,
      /standard input: Line 3: \(5, 0\) is not on the board/,
    ],
  ])("names what is wrong with %j", (input, message) => {
    expect(run("simulate --boards -", { input })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("simulate --bot", () => {
  it("compares the example with ours on the same boards, repeatably though it guesses at random", () => {
    const args = `${QUICK} --games 200 --bot examples/bot.js`;
    const result = resultOf(`${args} --jobs 1`, { cwd: ROOT });
    expect(resultOf(`${args} --jobs 2`, { cwd: ROOT })).toEqual(result);
    expect(result.rival.wins).toBe(resultOf(`${QUICK} --games 200`).wins);
    expect(result.winRate).toBeGreaterThan(0.5);
    expect(result.rival.differenceInterval[1]).toBeLessThan(0);
  });

  it("shows what a bot logged, where it threw and what it saw", () => {
    const { code, stdout, stderr } = withBot(
      'export default () => {\n  console.log("hm");\n  null.x;\n}',
      "--jobs 1",
    );
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(
      /^hm\n(hm\n)*error: Game 1: The bot threw TypeError: .* \(bot.mjs:3:8\)\n.*\n {2}9x9x10\n/,
    );
  });

  it("loads CommonJS", () => {
    expect(withBot("exports.default = () => [0, 0];", "", "bot.cjs").stderr).toMatch(
      /Game 1: .*already open/,
    );
  });

  it.each([
    ["export default () => { for (;;); }", "--turn-limit 1", /Game 1: The bot made no move in 1 s/],
    ["for (;;);", "--turn-limit 1", /did not finish loading in 1 s/],
    ["export default () => process.exit(0)", "", /may not call process.exit/],
    ["export const bot = () => [0, 0]", "", /must export its bot as the default/],
    ["export default (", "", /Cannot load the bot bot.mjs/],
    ['export default () => { throw new Error("\\x1b[2J") }', "", /threw Error: \\u\{1b\}\[2J/],
  ])("reports %s", (source, more, message) => {
    expect(withBot(source, more)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
