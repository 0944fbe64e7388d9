import { expect, test } from "vitest";
import {
  axeViolations,
  BOARD,
  button,
  cell,
  drop,
  finish,
  fromMenu,
  linkTo,
  PHONE,
  sees,
  startCustom,
  useApp,
} from "./app.ts";

const { open } = useApp();

test.each([
  ["a desktop", { colorScheme: "light" }],
  ["a phone", { colorScheme: "dark", ...PHONE }],
])("axe finds nothing in any view on %s, in either theme", { timeout: 600_000 }, async (_, options) => {
  const page = await open(linkTo(BOARD, [3, 0]), options);
  const found = [];
  async function check(text) {
    await sees(page, text);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-scheme=${colorScheme}]`).waitFor({ state: "attached" });
      found.push(...(await axeViolations(page)).map((violation) => `${text} (${colorScheme}) ${violation}`));
    }
  }
  async function visit(item, text) {
    await fromMenu(page, item);
    await check(text);
    await button(page, "Close").click();
  }

  await check("Start at the marked cell");
  await cell(page, 3, 0).click();
  await button(page, "Chances").click();
  await check("% chance of a mine");
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await check(/Step 1|Here is why/);
  await page.keyboard.press("Escape");
  await button(page, "Pause").click();
  await check("clock is stopped");
  await button(page, "Resume").click();
  await visit("Statistics", "Finish a game");
  await visit("Settings", "Question marks");
  await visit("How to play", "Shortcuts");
  await visit("Share this board", "Copy link");
  await cell(page, 4, 2).click();
  await check("safe cells to go");
  await button(page, "Undo").click();
  await finish(page);
  await check("Cleared in");
  await button(page, "Menu").click();
  await check("Position editor");
  await button(page, "Close").click();

  await startCustom(page, 0, 1, 1);
  await check("must be a whole number");
  await startCustom(page, 2, 1, 1);
  for (const remark of ["first best", "Your best is"]) {
    await page.keyboard.press("F2");
    await cell(page, 0, 0).click();
    await sees(page, remark);
  }
  await visit("Statistics", "Progress");
  await startCustom(page, 60, 60, 600);
  await page.keyboard.press("b");
  await page.getByLabel("Slow").click();
  await page.keyboard.press("p");
  await check("The bot is playing");
  await drop(page, "wall.mine", "3x2x2\n121\nHHH\n");
  await drop(page, "empty.txt", "");
  await sees(page, "What should I do?");
  await check("Cannot open");
  expect(found).toEqual([]);
});
