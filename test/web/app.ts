// Opens the built app for a test, and acts on it as a player does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { writeLink } from "../../src/formats/link.ts";
import { field } from "../boards.ts";
import { launchBrowser, serveBuild } from "./browser.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PATIENCE_MS = 30_000;

/** Call once in a test file. A test fails on any script error, policy violation or outside request. */
export function useApp() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveBuild>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveBuild()]);
  });
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });

  /** A fresh browser profile. Options are Playwright's. */
  async function profile(options = {}) {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => request.url().includes("//127.0.0.1:") || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context;
  }

  /** A tab on a playable board. `hash` is the part of a link after `#`. */
  async function tab(context, hash = "", url = server.url) {
    const page = await context.newPage();
    await page.goto(hash ? `${url}#${hash}` : url);
    await page.getByRole("gridcell").first().waitFor();
    return page;
  }

  return { profile, tab, open: async (hash = "", options = {}) => tab(await profile(options), hash) };
}

/** `expect.poll`, patient enough for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** A cell of the topmost board. */
export const cell = (page, x, y) =>
  page
    .getByRole("grid")
    .last()
    .locator(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);

/** The topmost board as a screen reader has it, in the notation of `shown` in test/boards.ts. */
export function spoken(page) {
  return page
    .getByRole("grid")
    .last()
    .evaluate(async (grid) => {
      await new Promise(requestAnimationFrame);
      const signs = {
        blank: 0,
        covered: ".",
        flag: "F",
        question: "?",
        mine: "*",
        exploded: "!",
        wrong: "x",
      };
      const sign = (cell) => /\w+/.exec(cell.ariaLabel)[0].replace(/\D+/, (word) => signs[word]);
      return Array.from(grid.children, (row) => Array.from(row.children, sign).join("")).join("/");
    });
}

/** What axe finds wrong with the page as it stands. */
export async function axeViolations(page) {
  await page.evaluate(`globalThis.axe || (() => { ${AXE} })(), 0`);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** The part after `#` of a link to a board, given as for `field` in test/boards.ts. */
export const linkTo = (text, start?) => writeLink(field(text, start));

/** Not square, so that a swap of columns and rows shows. */
export const BOARD = "*...../....../....*./..*...";
export const OPENED = ".10000/.10111/.112../......";

export const shows = (page, board) => eventually(() => spoken(page)).toBe(board);

export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function centreOf(page, x, y) {
  const box = await cell(page, x, y).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Wins BOARD from OPENED, acting on each cell with `dig`. */
export async function finish(page, dig = (x, y) => cell(page, x, y).click()) {
  for (const x of [0, 5]) await dig(x, 2);
  for (const x of [3, 4, 5]) await dig(x, 3);
  await sees(page, "Cleared in");
}

/** Drops a file on the page. */
export function drop(page, name, content) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

export async function startCustom(page, cols, rows, mines, mode = "Classic") {
  await page.keyboard.press("n");
  await page.getByLabel(mode, { exact: true }).check();
  for (const [label, value] of Object.entries({ Columns: cols, Rows: rows, Mines: mines })) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
  }
  await button(page, "Play custom").click();
}

/** The bytes of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export const downloadFrom = async (page, name) => String(await downloaded(page, name));

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function fromMenu(page, item) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), item).click();
}
