import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../command.ts";

/** A room may import from the rooms before it. Rooms that share a place may not import each other. */
const ROOMS = [
  "grid",
  "core",
  "solver",
  "generator",
  "play",
  "review",
  "draw",
  "formats",
  "lab",
  "web terminal",
  "cli",
];
const NEED_NODE = ["terminal", "cli"];
/** Whatever knows where the mines are. */
const HIDDEN_FROM_SOLVER = /^core\/(?:minefield|game|lay|index)\.ts$/;
const SPECIFIER = /(?:\bfrom|\bimport|\bnew URL)\s*\(?\s*"([^"]+)"/g;

const placeOf = (room) => ROOMS.findIndex((rooms) => rooms.split(" ").includes(room));
const slashed = (path) => path.replaceAll(sep, "/");

/** What is wrong with a file, named from src/, importing `specifier`. */
function faultOf(file, specifier) {
  const [room] = file.split("/");
  if (placeOf(room) < 0) return "its folder is not in the list of rooms";
  if (!specifier.startsWith(".")) {
    if (room === "grid") return "grid imports nothing";
    return specifier.startsWith("node:") && !NEED_NODE.includes(room)
      ? "it must run in a browser"
      : undefined;
  }
  const target = slashed(join(dirname(file), specifier));
  const [targetRoom] = target.split("/");
  if (room === "solver" && HIDDEN_FROM_SOLVER.test(target)) return "the solver sees only a position";
  if (targetRoom === room || (room === "cli" && !/\.tsx?$/.test(target))) return undefined;
  return placeOf(targetRoom) >= 0 && placeOf(targetRoom) < placeOf(room)
    ? undefined
    : "it points the wrong way";
}

test("imports run one way", () => {
  const source = join(ROOT, "src");
  const imports = readdirSync(source, { recursive: true, withFileTypes: true })
    .filter(({ name, parentPath }) => /\.tsx?$/.test(name) && parentPath !== source)
    .map(({ name, parentPath }) => join(parentPath, name))
    .flatMap((path) => {
      const code = readFileSync(path, "utf8").replace(/^\s*(?:\/\/|\/?\*).*$/gm, "");
      return Array.from(code.matchAll(SPECIFIER), ([, specifier]) => [
        slashed(relative(source, path)),
        specifier,
      ]);
    });
  expect(imports).toContainEqual(["core/game.ts", "./geometry.ts"]);
  const faults = imports.filter(([file, specifier]) => faultOf(file, specifier));
  expect(faults.map(([file, specifier]) => `${file}, ${specifier}: ${faultOf(file, specifier)}`)).toEqual([]);
});

test.each([
  ["core/game.ts", "../solver/solver.ts"],
  ["web/main.tsx", "../terminal/screen.ts"],
  ["lab/check.ts", "../index.ts"],
  ["grid/sums.ts", "papaparse"],
  ["formats/read.ts", "node:fs"],
  ["solver/bot.ts", "../core/minefield.ts"],
])("%s may not import %s", (file, specifier) => expect(faultOf(file, specifier)).toBeDefined());
