import { expect, test } from "vitest";
import { BOARD, eventually, linkTo, OPENED, sees, shows, startCustom, useApp } from "./app.ts";

const { open } = useApp();

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const said = (page) => eventually(() => page.getByRole("status").last().textContent());
const focus = (page) =>
  page.evaluate(() => {
    const { ariaColIndex, ariaLabel, parentElement } = document.activeElement;
    return `row ${parentElement.ariaRowIndex}, column ${ariaColIndex}: ${ariaLabel}`;
  });

test("a game is lost, undone and won from the keyboard alone, and each move is spoken", async () => {
  const page = await open(linkTo(BOARD, [3, 0]));
  await press(page, "Tab Tab Tab Tab Tab");
  await eventually(() => focus(page)).toBe("row 1, column 4: covered, start here");
  await press(page, "Enter");
  await shows(page, OPENED);
  await said(page).toBe("13 cells opened.");
  await press(page, "ArrowDown ArrowDown ArrowRight Space");
  await said(page).toMatch(/^You hit a mine/);
  await press(page, "u f");
  await said(page).toBe("Flagged. 2 mines left.");
  await press(page, "ArrowRight Enter");
  await said(page).toBe("1");
  await press(page, "Enter ArrowDown ArrowLeft Enter Home Enter");
  await said(page).toMatch(/^You won, in/);
  await sees(page, "Sets no record: undo, loaded");
  await press(page, "F2");
  await said(page).toBe("Beginner, new game.");
});

test("hints are spoken with their places, and end with the cursor on the safe cell", async () => {
  const page = await open(linkTo(BOARD, [3, 0]));
  await press(page, "ArrowDown Enter h");
  await said(page).toMatch(/^Look here.* at row \d, column \d/);
  await press(page, "h h h h");
  await said(page).toMatch(/safe.*row \d, column \d/);
  await eventually(() => focus(page)).toMatch(/covered, safe$/);
  await press(page, "Enter");
  await said(page).toMatch(/^\d$/);
});

test("a screen takes the keys, pauses the game, and gives the focus back", async () => {
  const page = await open(linkTo(BOARD, [3, 0]));
  await press(page, "ArrowDown Enter ?");
  await sees(page, "Hint, then its next step");
  await press(page, "F2 Escape");
  await shows(page, OPENED);
  await eventually(() => focus(page)).toBe("row 1, column 4: blank");
});

test("the grid stays small on 1000x1000, and reaches every corner", async () => {
  const page = await open();
  await startCustom(page, 1000, 1000, 999_999);
  await eventually(() => page.getByRole("grid").getAttribute("aria-rowcount")).toBe("1000");
  await press(page, "ArrowDown Control+End");
  expect(await focus(page)).toBe("row 1000, column 1000: covered");
  await press(page, "Home PageUp Shift+ArrowRight Enter");
  await eventually(() => focus(page)).toBe("row 990, column 11: 8");
  expect(await page.locator("*").count()).toBeLessThan(1000);
  await page.reload();
  await sees(page, "Cleared in");
  await press(page, "ArrowDown");
  await eventually(() => focus(page)).toBe("row 990, column 11: 8");
});
