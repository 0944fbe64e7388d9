import { expect, test } from "vitest";
import {
  BOARD,
  button,
  cell,
  downloadFrom,
  drop,
  eventually,
  fromMenu,
  linkTo,
  OPENED,
  PHONE,
  sees,
  shows,
  spoken,
  startCustom,
  useApp,
} from "./app.ts";

const { open } = useApp();
const nameOf = (page, x, y) => eventually(() => cell(page, x, y).getAttribute("aria-label"));
const hintPanel = (page) => page.getByRole("region", { name: "Hint" });

async function readToTheEnd(page) {
  const onward = hintPanel(page).locator(".primary");
  while (/Show me|Next/.test(await onward.textContent())) await onward.click();
}

test("hints alone clear a no-guess board on a phone, and the game sets no record", async () => {
  const page = await open("", PHONE);
  await startCustom(page, 6, 6, 6, "No-guess");
  await cell(page, 0, 0).click();
  await sees(page, /No-guess · /);
  let hints = 0;
  for (; (await spoken(page)).includes("."); hints++) {
    await button(page, "Hint").click();
    await sees(page, "Look here.");
    expect(await page.locator(".mark-safe").count()).toBe(0);
    await readToTheEnd(page);
    await button(page, "Play it").click();
  }
  await sees(page, "Cleared in");
  await sees(page, hints > 0 ? "Sets no record: helped" : "best time");
});

test("a hint points out a wrong flag, and playing it takes the flag off", async () => {
  const page = await open(linkTo(BOARD, [3, 0]));
  await cell(page, 3, 0).click();
  await cell(page, 5, 2).click({ button: "right" });
  await button(page, "Hint").click();
  await sees(page, "One of your flags is wrong");
  await readToTheEnd(page);
  await button(page, "Play it").click();
  await nameOf(page, 5, 2).toBe("1");
});

test.each([
  ["a desktop", {}, /(left|right)-hand 1/],
  ["a phone, where the board is turned", PHONE, /(upper|lower) 1/],
])("a hint's directions match the screen on %s", async (_, options, direction) => {
  const page = await open(
    linkTo(`${".".repeat(20)}/${".".repeat(20)}/${"*..".repeat(6)}*.`, [0, 0]),
    options,
  );
  await cell(page, 0, 0).click();
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await eventually(() => page.locator(".lesson").innerText()).toMatch(direction);
});

test("a guess has the same chance in the hint and on the overlay", async () => {
  const page = await open(linkTo("../*.", [0, 0]));
  await cell(page, 0, 0).click();
  await button(page, "Chances").click();
  await nameOf(page, 1, 1).toBe("covered, 33% mine");
  await sees(page, "helped");
  await button(page, "Hint").click();
  await sees(page, /you have to guess.*33%/);
  expect(await page.getByRole("gridcell", { name: "covered, 33% mine, best guess" }).count()).toBe(1);
  await page.keyboard.press("F2");
  await eventually(() => button(page, "Chances").getAttribute("aria-pressed")).toBe("false");
});

test("the bot can be stopped, and clears a no-guess board", async () => {
  const page = await open();
  await page.clock.install();
  await startCustom(page, 30, 16, 99, "No-guess");
  await fromMenu(page, "Watch the bot play");
  await eventually(() => spoken(page)).toContain("F");
  await button(page, "Stop").click();
  const stopped = await spoken(page);
  await page.clock.runFor(5000);
  expect(await spoken(page)).toBe(stopped);
  await page.keyboard.press("b");
  await page.getByLabel("Fast").click();
  await sees(page, "Sets no record: helped");
});

test("the editor opens a .mine file, takes changes, explains and saves", async () => {
  const page = await open();
  await drop(page, "wall.mine", "3x2x2\r\n121\r\nHHH\r\n");
  await sees(page, "What should I do?");
  await nameOf(page, 1, 1).toBe("covered, 0% mine");
  await button(page, "What should I do?").click();
  await readToTheEnd(page);
  await nameOf(page, 1, 1).toBe("covered, 0% mine, safe");
  await button(page, "Done").click();
  await page.getByRole("radio", { name: "8" }).click();
  await cell(page, 1, 0).click();
  await page.locator(".easel .problem").waitFor();
  await page.keyboard.press("2");
  await cell(page, 0, 1).click({ button: "right" });
  expect(await downloadFrom(page, "Save as .mine")).toBe("3x2x2\n121\nFHH\n");
});

test("copying the game into the editor counts as help", async () => {
  const page = await open(linkTo(BOARD, [3, 0]));
  await cell(page, 3, 0).click();
  await fromMenu(page, "Position editor");
  await button(page, "Copy my game").click();
  await shows(page, OPENED);
  await button(page, "Close").click();
  await sees(page, "helped");
});
