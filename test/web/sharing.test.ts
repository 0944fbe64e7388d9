import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, start } from "../command.ts";
import {
  BOARD,
  button,
  cell,
  drop,
  eventually,
  fromMenu,
  linkTo,
  OPENED,
  paste,
  sees,
  shows,
  spoken,
  useApp,
} from "./app.ts";
import { BUILD, serveBuild } from "./browser.ts";

const { open, profile, tab } = useApp();
const LAB =
  "How many columns?\r\n* * . . .    * * 1 0 0\r\n. . . . .    3 3 2 0 0\r\n. * . . .    1 * 1 0 0\r\n";

async function sharedLink(page) {
  await fromMenu(page, "Share this board");
  const link = await page.getByRole("textbox").inputValue();
  await button(page, "Close").click();
  return link;
}

test("a shared link opens the same board, with its start, in another browser", async () => {
  const page = await open();
  await cell(page, 2, 6).click();
  await sees(page, /No-guess · /);
  const friend = await tab(await profile(), "", await sharedLink(page));
  await eventually(() => cell(friend, 2, 6).getAttribute("aria-label")).toBe("covered, start here");
  await cell(friend, 2, 6).click();
  await shows(friend, await spoken(page));
  await sees(friend, /^loaded$/);
});

test.each([".", ")", ").", " is the one"])(
  "a link followed by %j opens, as an address or pasted",
  async (tail) => {
    const page = await open(linkTo(BOARD) + tail);
    await shows(page, "....../....../....../......");
    await paste(page, `Try this (https://example.org/#${linkTo("*../...")}${tail}`);
    await shows(page, ".../...");
  },
);

test("a link that was cut short is refused, and a game is still there to play", async () => {
  const page = await open(linkTo(BOARD).slice(0, -1));
  await sees(page, "This link is damaged");
  expect(await page.getByRole("gridcell").count()).toBe(81);
});

test("the daily board follows the date, and only its first attempt is fresh", async () => {
  async function daily(date) {
    const context = await profile({ timezoneId: "Asia/Tokyo" });
    await context.clock.setSystemTime(`${date}+09:00`);
    const page = await tab(context);
    await page.keyboard.press("n");
    await page.getByRole("button", { name: "Daily board" }).click();
    await page.getByRole("gridcell", { name: "start here" }).click();
    return { page, link: await sharedLink(page) };
  }
  const { page, link } = await daily("2030-05-01T01:00");
  expect((await daily("2030-05-01T23:00")).link).toBe(link);
  expect((await daily("2030-05-02T01:00")).link).not.toBe(link);
  expect(await page.locator(".standing").count()).toBe(0);
  await page.keyboard.press("F2");
  await fromMenu(page, "Daily board");
  await sees(page, "retried");
});

test("a board can be dropped or pasted, and anything else is refused by name", async () => {
  const page = await open();
  await drop(page, "output.txt", Buffer.from(`\uFEFF${LAB}`, "utf16le"));
  await shows(page, "...../...../.....");
  await cell(page, 4, 0).click();
  await shows(page, "..100/..200/..100");
  await paste(page, "9x9:4,4,mb071b49fbd1cb6a0d5868");
  await page.getByRole("gridcell", { name: "start here" }).waitFor();
  await drop(page, "<b>notes.txt", "Remember the milk.");
  await sees(page, "Cannot open <b>notes.txt. No board found.");
  await paste(page, "121\nHHH");
  await sees(page, "This position needs its mine total");
  await paste(page, "121\nHHH\n2 mines");
  await sees(page, "What should I do?");
});

test("the web command opens a board that is too large for a printed link", async () => {
  const folder = folderWith({ "large.txt": `${`*${".".repeat(59)}\n`.repeat(50)}` });
  const [url] = await start(["web", join(folder, "large.txt"), "--port", "0", "--no-open"]).until(
    /http\S+#board/,
  );
  await sees(await tab(await profile(), "", url), "60×50, 50 mines");
});

test("after one visit everything works offline, and an update waits for the game", async () => {
  const folder = folderWith();
  cpSync(BUILD, folder, { recursive: true });
  const server = await serveBuild(folder);
  onTestFinished(server.close);
  const context = await profile({ serviceWorkers: "allow" });
  const page = await tab(context, linkTo(BOARD, [3, 0]), server.url);
  await cell(page, 3, 0).click();
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).manifest.scope).toBe(server.url);

  appendFileSync(join(folder, "sw.js"), "// A new version.");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(() =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state),
  ).toBe("installed");
  expect(await spoken(page)).toBe(OPENED);

  server.close();
  await context.setOffline(true);
  await page.reload();
  await button(page, "Resume").click();
  await button(page, "Hint").click();
  await sees(page, "Look here.");
  await page.keyboard.press("F2");
  await cell(page, 0, 0).click();
  await sees(page, /No-guess · /);
  await button(page, "Statistics").click();
  await sees(page, "Export history");
});

test("the policy allows nothing inline and nothing from elsewhere", async () => {
  const page = await open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});
