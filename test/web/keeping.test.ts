import { expect, test } from "vitest";
import { toSave } from "../../src/formats/save.ts";
import { onRow } from "../review/games.ts";
import {
  BOARD,
  button,
  cell,
  downloadFrom,
  drop,
  eventually,
  finish,
  linkTo,
  OPENED,
  paste,
  sees,
  shows,
  spoken,
  startCustom,
  useApp,
} from "./app.ts";

const { open, profile, tab } = useApp();
const LINK = linkTo(BOARD, [3, 0]);
const FLAGGED = OPENED.replace(".", "F");

const resume = (page) => button(page, "Resume").click();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const savedGame = async (page) =>
  JSON.parse(Object.entries(await stored(page)).find(([key]) => key.includes(":game:"))[1]);

async function begun(context) {
  const page = await tab(context, LINK);
  await cell(page, 3, 0).click();
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, FLAGGED);
  return page;
}

/** On a board with one safe cell, the first dig wins. */
async function winAtOnce(page) {
  await page.keyboard.press("F2");
  await cell(page, 0, 0).click();
  await sees(page, /best/);
}

async function figures(page) {
  await button(page, "Statistics").click();
  await page.locator(".figures").waitFor();
  const texts = await page.locator(".figures dd").allTextContents();
  await button(page, "Close").click();
  return texts.join(" | ");
}

test("a reload brings back the board, the clock and the undo history, paused", async () => {
  const page = await begun(await profile());
  await cell(page, 4, 2).click();
  await button(page, "Undo").click();
  await page.reload();
  await sees(page, "the clock is stopped");
  const { timeMs } = await savedGame(page);
  expect(timeMs).toBeGreaterThan(0);
  await page.reload();
  await sees(page, "the clock is stopped");
  expect((await savedGame(page)).timeMs).toBe(timeMs);
  await resume(page);
  await shows(page, FLAGGED);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await eventually(() => cell(page, 3, 0).getAttribute("aria-label")).toBe("covered, start here");
});

test("a game survives a closed tab and a crash", async () => {
  const context = await profile();
  await (await begun(context)).close();
  const second = await tab(context);
  await resume(second);
  await shows(second, FLAGGED);
  const before = (await savedGame(second)).moves.length;
  await cell(second, 5, 2).click();
  await eventually(async () => (await savedGame(second)).moves.length).toBeGreaterThan(before);
  const devtools = await context.newCDPSession(second);
  const crashed = second.waitForEvent("crash");
  devtools.send("Page.crash").catch(() => {});
  await crashed;
  const third = await tab(context);
  await resume(third);
  await shows(third, "F10000/.10111/.112.1/......");
});

test("two tabs on one game follow each other, and then keep a game each", async () => {
  const context = await profile();
  const one = await begun(context);
  await button(one, "Pause").click();
  const two = await tab(context);
  await resume(two);
  await cell(two, 5, 2).click();
  await button(two, "Pause").click();
  await startCustom(two, 9, 9, 40);
  await cell(two, 4, 4).click();
  const other = await spoken(two);
  await Promise.all([one.reload(), two.reload()]);
  await Promise.all([resume(one), resume(two)]);
  await shows(one, "F10000/.10111/.112.1/......");
  await shows(two, other);
});

test("games that end in two tabs at once are all kept", async () => {
  const context = await profile();
  const one = await tab(context);
  await startCustom(one, 2, 1, 1);
  const two = await tab(context);
  for (let round = 0; round < 3; round++) await Promise.all([winAtOnce(one), winAtOnce(two)]);
  expect(await figures(one)).toBe("0.00 s | 100% | 6 | 6 | 6");
});

test("opening a link keeps the unfinished game", async () => {
  const page = await begun(await profile());
  await page.evaluate((link) => location.assign(`#${link}`), linkTo("*../..."));
  await shows(page, ".../...");
  await page.keyboard.press("n");
  await page.getByRole("button", { name: "6×4, 3 mines" }).click();
  await resume(page);
  await shows(page, FLAGGED);
});

test("a loss stays in the history when it is undone, and the history moves to another browser", async () => {
  const page = await begun(await profile());
  await cell(page, 4, 2).click();
  await button(page, "Undo").click();
  await finish(page);
  await page.reload();
  await sees(page, "Cleared in");
  await eventually(() => figures(page)).toBe("– | – | 2 | 0 | 0");
  await button(page, "Statistics").click();
  const history = await downloadFrom(page, "Export history");

  const other = await open();
  await drop(other, "history.jsonl", Buffer.from(`\uFEFF${history.replaceAll("\n", "\r\n")}`, "utf16le"));
  await sees(other, "2 games added");
  await paste(other, `${history}{"cut short`);
  await sees(other, "0 games added to the history. 1 damaged line");
  await button(other, "Dismiss").click();
  await paste(other, history.slice(0, 38));
  await sees(other, "Its first line is cut short");
  await button(other, "Dismiss").click();
  await button(other, "Statistics").click();
  expect(await downloadFrom(other, "Export history")).toHaveLength(history.length);
});

test("games imported by two tabs at once count once, even one with an impossible date", async () => {
  const context = await profile();
  const tabs = [await tab(context), await tab(context)];
  const save = toSave({ ...onRow("d1,0 d3,0"), date: 1e300 });
  const header = { format: "minesweeper-lab-history", version: 1 };
  const history = (ids) =>
    [header, ...ids.map((id) => ({ ...save, id }))].map((line) => JSON.stringify(line)).join("\n");
  await Promise.all(
    [
      ["a", "b"],
      ["b", "a"],
    ].map((ids, at) => Promise.all([sees(tabs[at], "added to the history"), paste(tabs[at], history(ids))])),
  );
  expect(await figures(tabs[0])).toMatch(/^[^|]*\|[^|]*\| 2 \|/);
});

const FULL = `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("Full", "QuotaExceededError");
}`;
const BLOCKED = `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}`;

test.each([
  ["full", FULL],
  ["blocked", BLOCKED],
])("with storage %s the game still plays, and says so", async (_, script) => {
  const context = await profile();
  await context.addInitScript(script);
  const page = await tab(context, LINK);
  await sees(page, "games are not being saved");
  await button(page, "Dismiss").click();
  await cell(page, 3, 0).click();
  await finish(page);
  await button(page, "Statistics").click();
  await sees(page, "Export history");
});

test("damaged data is set aside, and can be downloaded", async () => {
  const page = await open();
  await page.evaluate(async () => {
    localStorage.setItem("minesweeper-lab:preferences", '{"version":1,"level":"torn settings"}');
    localStorage.setItem("minesweeper-lab:game:abc", "torn game{");
    const request = indexedDB.open("minesweeper-lab");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("history");
      for (const name of "0123456789abcdef") store.put(`torn page ${name}`, ["summaries", name]);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });
  await page.reload();
  await sees(page, "It has been set aside");
  await button(page, "Dismiss").click();
  await startCustom(page, 2, 1, 1);
  await winAtOnce(page);
  expect(await figures(page)).toBe("0.00 s | 100% | 1 | 1 | 1");
  await button(page, "Statistics").click();
  const damaged = await downloadFrom(page, "Download damaged data");
  expect(damaged.match(/torn (settings|game|page)/g)).toHaveLength(18);
});
