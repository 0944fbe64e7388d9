// Runs the examples in README.md and docs/*.md. For authors:
//
// - Every block fenced as js, ts or sh must succeed. Fence anything else as text, json, html and so on.
// - The blocks of one page run in order in one empty folder, where the package is installed and
//   `minesweeper` is on the PATH. Each js or ts block is a module of its own; ts is type-checked too.
// - Words after the language, which readers do not see:
//     ```text file=board.txt    saves the block under that name, for later blocks (any language)
//     ```sh exit=1              the block must end with that exit code
//     ```text output            the block before must print exactly this on standard output
// - Commands that would never end are cut short by stand-in.js, beside this file. It says how.
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../command.ts";

const FENCED = /^( *)(`{3,})(.*)\n([\s\S]*?)^ *\2$/gm;
const LANGUAGES = { javascript: "js", typescript: "ts", bash: "sh", shell: "sh" };
const BLOCK_TIMEOUT_MS = 120_000;
const PAGE_TIMEOUT_MS = 600_000;
const tool = (name) => join(ROOT, "node_modules/.bin", name);
const TYPE_CHECK = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];

function blocksOf(markdown) {
  return Array.from(markdown.matchAll(FENCED), (match) => {
    const [, indent, , info, body] = match;
    const [language, ...words] = info.trim().split(/\s+/);
    return {
      ...Object.fromEntries(words.map((word) => [...word.split("="), true].slice(0, 2))),
      language: LANGUAGES[language] ?? language,
      line: markdown.slice(0, match.index).split("\n").length,
      code: body.replace(new RegExp(`^${indent}`, "gm"), ""),
    };
  });
}

/** An empty project with the package installed. */
function readersFolder() {
  const standIn = (name) => `#!/bin/sh\nexec node "${join(ROOT, "test/project/stand-in.js")}" ${name} "$@"\n`;
  const programs = ["minesweeper", "npm", "npx"].map((name) => [`node_modules/.bin/${name}`, standIn(name)]);
  const folder = folderWith({ "package.json": '{ "type": "module" }', ...Object.fromEntries(programs) });
  for (const [path] of programs) chmodSync(join(folder, path), "755");
  symlinkSync(ROOT, join(folder, "node_modules/minesweeper-lab"));
  symlinkSync(join(ROOT, "node_modules/@types"), join(folder, "node_modules/@types"));
  symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
  return folder;
}

function commandsFor({ language, code }, file) {
  if (language === "sh") return [["bash", "-e", "-o", "pipefail", "-c", code]];
  if (language === "js") return [[process.execPath, file]];
  return language === "ts"
    ? [
        [tool("tsc"), ...TYPE_CHECK, file],
        [tool("tsx"), file],
      ]
    : [];
}

/** Runs a page's blocks, and gives a line for each that fails. */
function faultsOf(markdown) {
  const cwd = readersFolder();
  const env = {
    ...process.env,
    PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH,
    XDG_DATA_HOME: cwd,
  };
  const faults = [];
  let printed = "";
  for (const block of blocksOf(markdown)) {
    const { line, code, output, exit = 0, file = `example-${line}.${block.language}` } = block;
    writeFileSync(join(cwd, file), code);
    if (output && printed !== code) faults.push(`line ${line}: the output was\n${printed}`);
    for (const [program, ...args] of commandsFor(block, file)) {
      const result = spawnSync(program, args, {
        cwd,
        env,
        encoding: "utf8",
        timeout: BLOCK_TIMEOUT_MS,
        maxBuffer: Number.POSITIVE_INFINITY,
      });
      printed = result.stdout;
      if (result.status !== Number(exit))
        faults.push(`line ${line}: exit ${result.status}\n${printed}${result.stderr}`);
    }
  }
  return faults;
}

describe("every example runs in", () => {
  const pages = [...readdirSync(ROOT), ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  test.each(pages.filter((page) => page.endsWith(".md")))("%s", { timeout: PAGE_TIMEOUT_MS }, (page) => {
    expect(faultsOf(readFileSync(join(ROOT, page), "utf8"))).toEqual([]);
  });
});

test("a broken example is noticed", () => {
  const page = [
    ["js", 'import { nothing } from "minesweeper-lab";'],
    ["ts", 'const count: number = "three";'],
    ["sh", "minesweeper generate --level huge | cat"],
    ["sh", "minesweeper web missing.txt"],
    ["sh", "npm run nothing"],
    ["sh", "echo 1"],
    ["text output", "2"],
  ].map(([info, code]) => `\`\`\`${info}\n${code}\n\`\`\`\n`);
  expect(faultsOf(page.join("")).map((fault) => Number(/\d+/.exec(fault)))).toEqual([1, 4, 7, 10, 13, 19]);
});
