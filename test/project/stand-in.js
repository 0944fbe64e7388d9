// What `minesweeper`, `npx` and `npm` are while the manual's examples run. It is the real command, except:
//
// - `minesweeper web` and `npm start` open no browser, and are stopped once their page has been fetched.
// - `minesweeper play` needs a person at a terminal, so only its options are checked, against its help.
// - `npm test` and `npm run X` would run the tests within themselves, so the script need only exist.
// - `npm install`, `ci`, `pack` and `link` do nothing: install.test.ts runs the real thing.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/command/minesweeper.cjs", import.meta.url));
const { scripts } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

async function web(args) {
  const server = spawn(process.execPath, [COMMAND, ...args, "--no-open", "--port", "0"], {
    stdio: ["inherit", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  for await (const line of createInterface({ input: server.stdout })) {
    if (!line.startsWith("http://127.0.0.1:")) continue;
    const { ok } = await fetch(line).finally(() => server.kill());
    return Number(!ok);
  }
  return (await closed)[0];
}

function play(args) {
  const help = execFileSync(process.execPath, [COMMAND, "help", "play"], { encoding: "utf8" }).split(
    /[\s,]+/,
  );
  return Number(args.some((arg) => arg.startsWith("--") && !help.includes(arg)));
}

function minesweeper(args) {
  if (args[0] === "web" && !args.includes("--help")) return web(args);
  if (args[0] === "play") return play(args);
  return spawnSync(process.execPath, [COMMAND, ...args], { stdio: "inherit" }).status;
}

function npm([verb, ...args]) {
  if (verb === "start") return web(["web", ...args.filter((arg) => arg !== "--")]);
  if (["install", "ci", "pack", "link"].includes(verb)) return 0;
  return Number(!Object.hasOwn(scripts, verb === "run" ? args[0] : verb));
}

const npx = ([name, ...args]) => (name === "minesweeper" ? minesweeper(args) : 1);

const [program, ...args] = process.argv.slice(2);
process.exitCode = await { minesweeper, npm, npx }[program](args);
