import { expect, test } from "vitest";
import {
  BOARD,
  cell,
  centreOf,
  eventually,
  finish,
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
const FLAGGED = OPENED.replace(".", "F");

async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

async function opened() {
  const page = await open(linkTo(BOARD, [3, 0]), PHONE);
  await cell(page, 3, 0).tap();
  await shows(page, OPENED);
  return page;
}

/** The page's timers stand still, so that a busy machine cannot turn a drag into a long press. */
async function withoutLongPresses(page, gesture) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await gesture();
  await page.clock.resume();
}

test("a game is won by touch alone, with the switch for flags", async () => {
  const page = await opened();
  await page.getByLabel("Flag", { exact: true }).and(page.getByRole("radio")).tap();
  await cell(page, 0, 0).tap();
  await shows(page, FLAGGED);
  await page.getByRole("radio", { name: "Dig" }).tap();
  await finish(page, (x, y) => cell(page, x, y).tap());
});

test.each([
  ["no contextmenu event, as on iOS", false],
  ["a contextmenu event, as on Android", true],
])("a long press with %s sets exactly one flag", async (_, sendsMenu) => {
  const page = await opened();
  const touch = await fingersOn(page);
  await touch("Start", await centreOf(page, 0, 0));
  await shows(page, FLAGGED);
  if (sendsMenu) await cell(page, 0, 0).dispatchEvent("contextmenu", { button: 2 });
  await touch("End");
  await cell(page, 5, 2).tap();
  await shows(page, "F10000/.10111/.112.1/......");
});

test("a drag pans and a pinch zooms, and neither digs", async () => {
  const page = await open("", PHONE);
  await startCustom(page, 60, 60, 500);
  const touch = await fingersOn(page);
  const extent = () => page.locator(".board-extent").boundingBox();
  await eventually(() => page.getByRole("grid").getAttribute("aria-colcount")).toBe("60");
  const before = await extent();
  await withoutLongPresses(page, async () => {
    await touch("Start", { x: 150, y: 400 }, { x: 230, y: 400 });
    for (const step of [20, 40, 60])
      await touch("Move", { x: 150 - step, y: 400 }, { x: 230 + step, y: 400 });
    await touch("End");
  });
  await eventually(async () => (await extent()).width).toBeGreaterThan(before.width * 1.3);
  const zoomed = await extent();
  await withoutLongPresses(page, async () => {
    await touch("Start", { x: 200, y: 500 });
    for (const y of [460, 400, 340, 300]) await touch("Move", { x: 200, y });
    await touch("End");
  });
  await eventually(async () => (await extent()).y).toBeLessThan(zoomed.y - 100);
  expect(await spoken(page)).toMatch(/^[./]+$/);
  await sees(page, "Dig anywhere");
});

test("expert is turned to fit a phone, and a tap lands on the cell under the finger", async () => {
  const page = await open("", PHONE);
  await startCustom(page, 30, 16, 99, "No-guess");
  await eventually(() => page.getByRole("grid").getAttribute("aria-colcount")).toBe("30");
  const board = await page.locator(".board-extent").boundingBox();
  expect(board.width / 16).toBeGreaterThanOrEqual(23);
  expect(board.x + board.width).toBeLessThanOrEqual(PHONE.viewport.width);
  await cell(page, 27, 2).tap();
  await eventually(() => cell(page, 27, 2).getAttribute("aria-label")).toBe("blank");
});

test("a mine hit at the foot of a tall board stays in sight above the result", async () => {
  const page = await open(linkTo(`${"................/".repeat(29)}*...............`), PHONE);
  await page.keyboard.press("ArrowDown");
  for (const key of ["Control+End", "Home", "Enter"]) await page.keyboard.press(key);
  await sees(page, "safe cells to go");
  const bottomOf = async (part) => {
    const { y, height } = await part.boundingBox();
    return y + height;
  };
  await eventually(
    async () => (await bottomOf(cell(page, 0, 29))) - (await bottomOf(page.locator(".board-scroller"))),
  ).toBeLessThan(1);
});
