import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** The built command. `npm test` builds it; before `npx vitest`, run `npm run build`. */
export const COMMAND = join(ROOT, "dist/command/minesweeper.cjs");

const words = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** Runs the command to its end. Options are those of `spawnSync`, such as `input` and `cwd`. */
export function run(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words(args)], {
    maxBuffer: Number.POSITIVE_INFINITY,
    ...options,
    env: { ...process.env, ...options.env },
  });
  return { code: status, stdout: String(stdout), stderr: String(stderr), bytes: stdout };
}

/** Starts a program that is ended with the test. `until(pattern)` waits for a match in its output. */
export function startProgram(program, args, options = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...options.env } });
  const seen = { stdout: "", stderr: "" };
  const closed = once(child, "close").then(([code]) => code);
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
      child.emit("output");
    });
  }
  onTestFinished(() => void child.kill());
  async function until(pattern, name = "stdout") {
    while (!pattern.test(seen[name])) {
      const ended = await Promise.race([once(child, "output").then(() => false), closed.then(() => true)]);
      if (ended && !pattern.test(seen[name])) throw new Error(`No ${pattern} in ${JSON.stringify(seen)}`);
    }
    return pattern.exec(seen[name]);
  }
  return { child, seen, closed, until };
}

/** Starts the command and leaves it running, as `startProgram` does. */
export const start = (args, options) => startProgram(process.execPath, [COMMAND, ...words(args)], options);

/** A folder outside the checkout holding `{ name: content }`, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
