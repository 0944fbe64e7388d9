import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseLink, Random, randomMinefield, writeMinefield } from "../../src/index.ts";
import { folderWith, run, start } from "../command.ts";
import { cell, eventually, useApp } from "../web/app.ts";

const ADDRESS = /^http:\/\/127\.0\.0\.1:(\d+)\/\S*(?=\n)/m;
const app = useApp();
const serve = (...args) => start(["web", ...args, "--no-open", "--port", "0"]);

/** Sends the path as it stands, which `fetch` would tidy. */
async function statusOf(port, path, options = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false, ...options }), "response");
  return response.resume().statusCode;
}

test("serves the app on loopback, and nothing else", async () => {
  const [address, port] = await serve().until(ADDRESS);
  const page = await fetch(address);
  expect([page.headers.get("content-type"), await page.text()]).toEqual([
    expect.stringContaining("text/html"),
    expect.stringContaining("Minesweeper Lab"),
  ]);
  for (const path of [
    "/../index.js",
    "/%2e%2e/index.js",
    "/..%2f..%2fpackage.json",
    "/board",
    "/%",
    "/constructor",
  ]) {
    expect(await statusOf(port, path), path).toBe(404);
  }
  expect(await statusOf(port, "/", { method: "POST" })).toBe(405);
  expect(await statusOf(port, "/", { headers: { host: "elsewhere.test" } })).toBe(403);
});

test("a busy port is one clear error", async () => {
  const [, port] = await serve().until(ADDRESS);
  expect(run(`web --no-open --port ${port}`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: Port \d+ is in use/),
  });
});

test("a program's output passes through as it arrives, and then its board opens", async () => {
  const { child, until, seen } = serve("-");
  child.stdin.write("How many columns? ");
  await until(/columns\? $/);
  child.stdin.end("\u001b[2J* . .    * 1 0");
  const [address] = await until(ADDRESS);
  expect(seen.stdout).toBe(`How many columns? * . .    * 1 0\n${address}\n`);
  expect(writeMinefield(parseLink(address), "grid")).toBe("*..\n");
});

test("a board too large for an address is served beside the page", async () => {
  const minefield = randomMinefield(
    { cols: 300, rows: 200, mines: 30_000 },
    { random: new Random(1), start: [150, 100] },
  );
  const folder = folderWith({ "big.txt": writeMinefield(minefield) });
  const [address] = await serve(join(folder, "big.txt")).until(ADDRESS);
  const page = await app.tab(await app.profile(), "", address);
  expect(await page.getByRole("grid").getAttribute("aria-colcount")).toBe("300");
  await cell(page, 150, 100).click();
  await eventually(() => cell(page, 150, 100).getAttribute("aria-label")).toMatch(
    new RegExp(`^${minefield.at(150, 100)}`),
  );
});
