import { expect, test } from "vitest";
import { THEMES } from "../../src/draw/theme.ts";
import {
  BOARD,
  button,
  cell,
  centreOf,
  eventually,
  finish,
  fromMenu,
  linkTo,
  OPENED,
  sees,
  shows,
  spoken,
  startCustom,
  useApp,
} from "./app.ts";

const { open } = useApp();
const counter = (page) => page.getByTestId("counter").textContent();

async function opened(options = {}) {
  const page = await open(linkTo(BOARD, [3, 0]), options);
  await cell(page, 3, 0).click();
  return page;
}

async function moveTo(page, x, y) {
  const centre = await centreOf(page, x, y);
  await page.mouse.move(centre.x, centre.y);
}

/** How many pixels of a colour the canvas has in a cell. */
function pixelsOf(page, x, y, colour) {
  return cell(page, x, y).evaluate((element, colour) => {
    const box = element.getBoundingClientRect();
    const canvas = [...document.querySelectorAll("canvas")].find((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return box.x + 2 > left && box.x + 2 < right && box.y + 2 > top && box.y + 2 < bottom;
    });
    const { x, y } = canvas.getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(box.x - x, box.y - y, box.width, box.height);
    const pixels = new DataView(data.buffer);
    const wanted = Number.parseInt(`${colour.slice(1)}ff`, 16);
    return Array.from({ length: data.length / 4 }).filter((_, at) => pixels.getUint32(at * 4) === wanted)
      .length;
  }, colour);
}

test("a game is won by mouse, and the win flags the mines", async () => {
  const page = await opened();
  await shows(page, OPENED);
  await cell(page, 0, 0).click({ button: "right" });
  await eventually(() => counter(page)).toBe("2");
  await finish(page);
  await shows(page, "F10000/110111/0112F1/01F211");
  expect(await counter(page)).toBe("0");
});

test("the picture shows what the grid speaks", async () => {
  const page = await opened();
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, OPENED.replace(".", "F"));
  const { numbers, flag, covered } = THEMES.light;
  for (const [x, y, colour] of [
    [1, 0, numbers[1]],
    [3, 2, numbers[2]],
    [0, 0, flag],
    [5, 3, covered],
  ]) {
    expect(await pixelsOf(page, x, y, colour)).toBeGreaterThan(50);
    expect(await pixelsOf(page, 2, 0, colour)).toBe(0);
  }
});

test("a loss shows the mines and the wrong flags, and can be undone", async () => {
  const page = await opened();
  await cell(page, 0, 0).click({ button: "right" });
  await cell(page, 5, 3).click({ button: "right" });
  await cell(page, 4, 2).click();
  await shows(page, "F10000/.10111/.112!./..*..x");
  await button(page, "Undo").click();
  await shows(page, "F10000/.10111/.112../.....F");
});

test("a dig happens where the button is released, and nowhere off the board", async () => {
  const page = await opened();
  await moveTo(page, 4, 2);
  await page.mouse.down();
  await eventually(() => pixelsOf(page, 4, 2, THEMES.light.covered)).toBe(0);
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await shows(page, OPENED);
  await moveTo(page, 4, 2);
  await page.mouse.down();
  await moveTo(page, 5, 2);
  await page.mouse.up();
  await shows(page, ".10000/.10111/.112.1/......");
});

test("losing the focus cancels a press", async () => {
  const page = await opened();
  await moveTo(page, 4, 2);
  await page.mouse.down();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.mouse.up();
  expect(await spoken(page)).toBe(OPENED);
});

const CHORDED = ".10000/.10111/.112F1/......";

test.each([
  ["a left click", {}],
  ["the middle button", { button: "middle" }],
  ["Shift and a click", { modifiers: ["Shift"] }],
])("%s chords", async (_, click) => {
  const page = await opened();
  await cell(page, 4, 2).click({ button: "right" });
  await cell(page, 4, 1).click(click);
  await shows(page, CHORDED);
});

test("with chording by click off, the 1.5 click still flags and chords", async () => {
  const page = await opened();
  await fromMenu(page, "Settings");
  await page.getByLabel("Click a number to chord").uncheck();
  await button(page, "Close").click();
  await cell(page, 2, 3).click({ button: "right" });
  await cell(page, 2, 2).click();
  expect(await spoken(page)).toBe(".10000/.10111/.112../..F...");
  await moveTo(page, 4, 2);
  await page.mouse.down({ button: "right" });
  await moveTo(page, 4, 1);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await shows(page, ".10000/.10111/.112F1/..F...");
});

test("question marks are optional, and the counter leaves them out and goes negative", async () => {
  const page = await opened();
  await fromMenu(page, "Settings");
  await page.getByLabel("Question marks").check();
  await button(page, "Close").click();
  for (const x of [0, 0, 1, 2, 3, 4]) await cell(page, x, 3).click({ button: "right" });
  await cell(page, 1, 3).click();
  await shows(page, ".10000/.10111/.112../?FFFF.");
  expect(await counter(page)).toBe("-1");
});

test("the clock starts at the first dig, and a pause stops it and hides the board", async () => {
  const page = await open(linkTo(BOARD));
  const clock = () => page.getByRole("timer").textContent();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await cell(page, 0, 0).click({ button: "right" });
  await page.clock.runFor(5000);
  await cell(page, 3, 0).click();
  await page.clock.runFor(3500);
  await eventually(clock).toBe("0:03");
  await button(page, "Pause").click();
  await page.clock.runFor(9000);
  await page.clock.resume();
  await shows(page, "....../....../....../......");
  expect(await clock()).toBe("0:03");
  await button(page, "Resume").click();
  await shows(page, OPENED.replace(".", "F"));
});

test("the page opens on a no-guess game that starts at the first dig, and a retry keeps that start", async () => {
  const page = await open();
  await cell(page, 7, 1).click();
  await eventually(() => cell(page, 7, 1).getAttribute("aria-label")).toBe("blank");
  await sees(page, /No-guess · (simple|pairs|deep)/);
  const first = await spoken(page);
  await page.keyboard.press("r");
  await eventually(() => cell(page, 7, 1).getAttribute("aria-label")).toBe("covered, start here");
  await cell(page, 7, 1).click();
  await shows(page, first);
  await sees(page, "retried");
  await button(page, "Start again").click();
  await eventually(() => spoken(page)).toMatch(/^[./]+$/);
});

test("where no no-guess board exists the game says so, and lays no other", async () => {
  const page = await open();
  await startCustom(page, 2, 2, 2, "No-guess");
  await cell(page, 0, 0).click();
  await page.locator(".tip.problem").waitFor();
  expect(await spoken(page)).toBe("../..");
});

test("a custom size is checked, and may be 1x1", async () => {
  const page = await open();
  await startCustom(page, 1001, 5, 3);
  await sees(page, "columns must be a whole number from 1 to 1000");
  await startCustom(page, 3, 3, 9);
  await sees(page, "from 0 to 8, not 9");
  await startCustom(page, 1, 1, 0);
  await cell(page, 0, 0).click();
  await sees(page, "Cleared in 0.00 s");
});
