import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../command.ts";
import { eventually, useApp } from "../web/app.ts";

const app = useApp();

/** The example's page, from a plain static server. */
async function openExample() {
  const server = createServer(sirv(ROOT, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const page = await (await app.profile({ deviceScaleFactor: 2 })).newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/examples/ms-tester/`);
  await eventually(() => page.getByRole("status").textContent()).toBe("State: playing");
  return page;
}

/** Where a square of the example's board lies on its canvas. */
const at = (i, j, inset = 16) => ({ x: 100 + 32 * i + inset, y: 44 + 32 * j + inset });

/** The colour just inside a square's top left corner, as "red,green,blue". */
const colourAt = (page, i, j) =>
  page.getByRole("img", { name: "Minesweeper" }).evaluate(
    (canvas, { x, y }) =>
      canvas
        .getContext("2d")
        .getImageData(2 * x, 2 * y, 1, 1)
        .data.slice(0, 3)
        .join(),
    at(i, j, 3),
  );

const [GREY, DUG, RED] = ["180,180,180", "238,238,238", "255,0,0"];

test("MSTester digs all but one square, and then wins", async () => {
  const page = await openExample();
  await page.getByRole("button", { name: /test1/ }).click();
  await eventually(() => page.getByRole("button", { name: /test2/ }).isEnabled()).toBe(true);
  expect([await colourAt(page, 3, 2), await colourAt(page, 4, 2)]).toEqual([DUG, GREY]);
  await page.getByRole("button", { name: /test2/ }).click();
  expect([await page.getByRole("status").textContent(), await colourAt(page, 4, 2)]).toEqual([
    "State: won",
    DUG,
  ]);
});

test("the mouse marks and digs", async () => {
  const page = await openExample();
  const canvas = page.getByRole("img", { name: "Minesweeper" });
  await canvas.click({ position: at(0, 0), button: "right" });
  await canvas.click({ position: at(0, 0) });
  expect(await colourAt(page, 0, 0)).toBe(GREY);
  await canvas.click({ position: at(1, 2) });
  expect([await page.getByRole("status").textContent(), await colourAt(page, 1, 2)]).toEqual([
    "State: lost",
    RED,
  ]);
});
