// The web app in headless Chromium: its size, the delay after input, panning, and opening the statistics.
import { gzipSync } from "node:zlib";
import {
  Game,
  generateNoGuess,
  LEVELS,
  type Minefield,
  newRecord,
  Random,
  randomMinefield,
  Session,
  toSave,
  writeLink,
} from "minesweeper-lab";
import type { Browser, Page } from "playwright-core";
import { launchBrowser, serveBuild } from "../test/web/browser.ts";
import { median, percentile, report, type Target } from "./measure.ts";

interface Delay {
  readonly totalMs: number;
  /** The part spent waiting for the screen's next refresh, which even a blank page has. */
  readonly waitMs: number;
}

declare global {
  var delays: Delay[];
}

const WINDOW = { width: 1280, height: 800 };
const REFRESH_MS = 1000 / 60;
const SLOWDOWN = 4;
const EXPERT_GAMES = 2;
/** Between clicks: about ten a second, the pace of the fastest players. */
const CLICK_GAP_MS = 60;
const BARE_CLICKS = 300;
const BARE_PAGE = `<script>
  __name = (named) => named;
  onmousedown = onmouseup = ({ type }) => (document.body.textContent = type);
</script><body>`;
const HUGE = { cols: 1000, rows: 1000, mines: 60_000 };
const PAN = { frames: 360, pixelsAFrame: 24 };
const STORED_GAMES = 10_000;
const OPENINGS = 5;
const SECOND_MS = 1000;

const server = await serveBuild();

async function open(browser: Browser, minefield?: Minefield): Promise<Page> {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: "block" });
  // The TypeScript runner wraps the functions that it hands to the page in a helper of this name.
  await page.addInitScript("globalThis.__name = (named) => named");
  await page.goto(minefield ? `${server.url}#${writeLink(minefield)}` : server.url);
  await page.locator("canvas").first().waitFor();
  return page;
}

/** Counts every script that the page has asked for by the time its board is painted, but the worker. */
async function size(browser: Browser): Promise<void> {
  const page = await open(browser);
  const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const name of names.filter((name) => name.endsWith(".js") && !name.includes("/worker-"))) {
    bytes += gzipSync(await (await fetch(name)).arrayBuffer()).length;
  }
  report("JavaScript before the board is playable, gzipped", bytes / 1000, "kB", { atMost: 50 });
  await page.close();
}

/** From each press and release to the end of the frame that shows it. A message posted in a frame follows it. */
function recordDelays(refreshMs: number): void {
  globalThis.delays = [];
  function afterFrame({ timeStamp }: Event): void {
    const handled = performance.now();
    requestAnimationFrame((refreshed) => {
      const waitMs = Math.min(refreshMs, Math.max(0, refreshed - handled));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push({ totalMs: performance.now() - timeStamp, waitMs });
      port2.postMessage(0);
    });
  }
  for (const type of ["mousedown", "mouseup"]) addEventListener(type, afterFrame);
}

async function startTiming(page: Page): Promise<void> {
  await page.evaluate(recordDelays, REFRESH_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

async function finishTiming(page: Page): Promise<Delay[]> {
  const measured = await page.evaluate(() => delays);
  await page.close();
  return measured;
}

async function click(page: Page, x: number, y: number, button: "left" | "right"): Promise<void> {
  await page.mouse.move(x, y);
  await page.waitForTimeout(CLICK_GAP_MS / 2);
  await page.mouse.click(x, y, { button, delay: CLICK_GAP_MS / 2 });
  await page.waitForTimeout(CLICK_GAP_MS / 2);
}

async function playExpert(browser: Browser, seed: number): Promise<Delay[]> {
  const { minefield } = generateNoGuess(LEVELS.expert, { random: new Random(seed) });
  const { geometry } = minefield;
  const page = await open(browser, minefield);
  const board = await page.getByRole("grid").boundingBox();
  if (!board || !minefield.start) throw new Error("There is no board to play.");
  const side = board.width / minefield.cols;
  await startTiming(page);

  const game = new Game(minefield);
  for (const [x, y] of [minefield.start, ...Array.from(minefield.tiles, (_, cell) => geometry.point(cell))]) {
    const isMine = minefield.hasMine(x, y);
    if (!(isMine ? game.mark(x, y) : game.dig(x, y))) continue;
    await click(page, board.x + (x + 1 / 2) * side, board.y + (y + 1 / 2) * side, isMine ? "right" : "left");
  }
  await page.getByText("Cleared in").waitFor();
  return finishTiming(page);
}

/** What the browser and the machine cost by themselves. */
async function clickBarePage(browser: Browser): Promise<Delay[]> {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.setContent(BARE_PAGE);
  await startTiming(page);
  for (let i = 0; i < BARE_CLICKS; i++) await click(page, i, i, "left");
  return finishTiming(page);
}

function reportDelays(label: string, measured: readonly Delay[], target?: Target): void {
  const totals = measured.map(({ totalMs }) => totalMs);
  const own = measured.map(({ totalMs, waitMs }) => totalMs - waitMs);
  report(`input to painted frame, ${label}, CPU slowed ${SLOWDOWN}x: median`, median(totals), "ms");
  report(`  99th percentile of ${measured.length}`, percentile(totals, 0.99), "ms");
  report("  without the wait for a 60 Hz screen: median", median(own), "ms");
  report("  without the wait for a 60 Hz screen: 99th percentile", percentile(own, 0.99), "ms", target);
}

async function inputDelay(browser: Browser): Promise<void> {
  const measured: Delay[] = [];
  for (let seed = 0; seed < EXPERT_GAMES; seed++) measured.push(...(await playExpert(browser, seed)));
  reportDelays("expert", measured, { atMost: 16 });
  reportDelays("a bare page", await clickBarePage(browser));
}

async function panning(browser: Browser): Promise<void> {
  const minefield = randomMinefield(HUGE, { random: new Random(1), start: [100, 100], firstDig: "opening" });
  const page = await open(browser, minefield);
  await page.locator("[aria-label$='start here']").click();
  await page.locator("[aria-label=blank]").first().waitFor();
  await page.waitForTimeout(SECOND_MS);
  const rate = await page.locator(".board-scroller").evaluate(async (scroller, { frames, pixelsAFrame }) => {
    const first = await new Promise(requestAnimationFrame);
    let last = first;
    for (let frame = 0; frame < frames; frame++) {
      scroller.scrollBy(pixelsAFrame, pixelsAFrame);
      last = await new Promise(requestAnimationFrame);
    }
    return frames / (last - first);
  }, PAN);
  report("panning 1000x1000 diagonally", Math.round(rate * SECOND_MS), "frames/s", { atLeast: 60 });
  await page.close();
}

function historyFile(): Buffer {
  const random = new Random("history");
  const lines = [JSON.stringify({ format: "minesweeper-lab-history", version: 1 })];
  for (let number = 0; number < STORED_GAMES; number++) {
    const minefield = randomMinefield(LEVELS.beginner, { random });
    const session = new Session(newRecord(minefield, { origin: "fresh", date: number * SECOND_MS }));
    const wins = random.chance(0.8);
    minefield.tiles.forEach((_, cell) => {
      const [x, y] = minefield.geometry.point(cell);
      if (minefield.hasMine(x, y) !== wins) session.play({ kind: "dig", x, y });
    });
    const record = { ...session.record, timeMs: SECOND_MS + random.below(60 * SECOND_MS) };
    lines.push(JSON.stringify({ ...toSave(record), id: random.below(2 ** 30).toString(16) + number }));
  }
  return Buffer.from(lines.join("\n"));
}

/** From the key to the end of the frame that has the chart. */
function timeStatistics(): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const look = () => {
      if (document.querySelector(".chart canvas")) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
    look();
  });
}

async function statistics(browser: Browser): Promise<void> {
  const page = await open(browser);
  await page.keyboard.press("s");
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  const file = { name: "history.jsonl", mimeType: "text/plain", buffer: historyFile() };
  const start = performance.now();
  await (await choosing).setFiles(file);
  await page.getByText("10,000 games added").last().waitFor({ timeout: 0 });
  report("importing 10,000 games", (performance.now() - start) / SECOND_MS, "s");
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.reload();
    await page.waitForTimeout(SECOND_MS);
    times.push(await page.evaluate(timeStatistics));
  }
  report("opening the statistics of 10,000 games, first time after a load", median(times), "ms", {
    atMost: 200,
  });
  await page.close();
}

const browser = await launchBrowser();
try {
  for (const part of [size, panning, statistics, inputDelay]) await part(browser);
} finally {
  await browser.close();
  server.close();
}
