// The package as a user gets it: built by `npm pack` from a clean copy, and installed outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, startProgram } from "../command.ts";
import { cell, eventually, spoken, useApp } from "../web/app.ts";

const INSTALL_TIMEOUT_MS = 600_000;
const NOT_SOURCE = ["node_modules", "dist", ".git"];

const scratch = mkdtempSync(join(tmpdir(), "minesweeper-install-"));
const project = join(scratch, "project");
const command = join(project, "node_modules/.bin/minesweeper");
const app = useApp();
/** Without the settings that `npm test` hands down, which point at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?:package|lifecycle|config_local)/.test(name)),
);

function run(program, args, options = {}) {
  try {
    return execFileSync(program, args, { cwd: project, env, encoding: "utf8", stdio: "pipe", ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

beforeAll(() => {
  const copy = join(scratch, "copy");
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const tarball = run("npm", ["pack", "--silent"], { cwd: copy }).trim().split("\n").at(-1);
  // With the project's lockfile npm picks the versions that it already has in its cache.
  cpSync(join(ROOT, "package-lock.json"), join(project, "package-lock.json"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", join(copy, tarball)]);
  rmSync(copy, { recursive: true });
}, INSTALL_TIMEOUT_MS);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the library imports with types, in a project without the DOM's", () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entries = Object.keys(exports).filter((entry) => !entry.endsWith(".json"));
  const source = `
    ${entries.map((entry) => `import "minesweeper-lab${entry.slice(1)}";`).join("\n")}
    import { MineSweeper, Status, max } from "minesweeper-lab";
    const status: Status = new MineSweeper([[true, false]]).status(0, 0);
    console.log(status === Status.MINED, max([[{ n: 7 }]], (each) => each.n));
    // @ts-expect-error A grid of objects needs a function.
    export const wrong = () => max([[{ n: 7 }]]);`;
  writeFileSync(join(project, "main.ts"), source);
  const options = "--strict --module nodenext --lib es2023 --types node --typeRoots".split(" ");
  run(join(ROOT, "node_modules/.bin/tsc"), [...options, join(ROOT, "node_modules/@types"), "main.ts"]);
  expect(run(process.execPath, ["main.js"])).toBe("true 7\n");
});

test("generate prints", () => {
  expect(run(command, ["generate"], { input: "2\n1\n1\n" })).toBe("* *    * *\n");
});

test("the example runs", () => {
  const example = "node_modules/minesweeper-lab/examples/ms-tester/main.js";
  expect(run(process.execPath, [example])).toMatch(/After test1: playing\n.*After test2: won\n/s);
});

test("web serves a piped board, which plays to a win and to a loss", async () => {
  const web = startProgram(command, ["web", "-", "--port", "0", "--no-open"], { cwd: project });
  web.child.stdin.end(
    "Columns? Rows? Chance? * * . . .    * * 1 0 0\n. . . . .    3 3 2 0 0\n. * . . .    1 * 1 0 0\n",
  );
  const [address] = await web.until(/http:\S+(?=\n)/);

  const winner = await app.tab(await app.profile(), "", address);
  for (const [x, y] of [
    [4, 0],
    [0, 1],
    [1, 1],
    [0, 2],
  ])
    await cell(winner, x, y).click();
  await eventually(() => spoken(winner)).toBe("FF100/33200/1F100");

  const loser = await app.tab(await app.profile(), "", address);
  await cell(loser, 4, 2).click({ button: "right" });
  await cell(loser, 1, 2).click();
  await eventually(() => spoken(loser)).toBe("**.../...../.!..x");
});
