import { describe, expect, it } from "vitest";
import { readReplay, writeLink, writeMbf, writeRawvf, writeSave } from "../../src/formats/index.ts";
import { field } from "../boards.ts";
import { avf, evf, GAME, rmv } from "../formats/replay-files.ts";
import { game, onRow, ROW } from "../review/games.ts";
import { axeViolations, button, cell, downloaded, drop, eventually, PHONE, spoken, useApp } from "./app.ts";

const app = useApp();

/** A wasted click, a needless guess that came off, a wrong flag, and a mine that the numbers showed. */
const SLOPPY = game("*..../..*../.....", "d0,2 d0,2@1000 d1,0@3000 m2,2@5000 d0,0@8000", [0, 2]);

async function reviewing(record, options = {}) {
  const page = await app.open("", options);
  await drop(page, "game.rawvf", writeRawvf(record));
  await page.getByRole("slider").waitFor();
  return page;
}

const card = (page) => page.getByRole("region", { name: "This moment" });
const says = (page, text) => card(page).getByText(text).first().waitFor();
const summary = (page) => eventually(() => page.locator(".review-summary").innerText());
const told = (page) => page.getByRole("dialog").getByRole("status").textContent();

describe("the review", () => {
  it("is one click from a lost game, explains the mine, and plays on from before it", async () => {
    const page = await app.open(writeLink(field(ROW, [0, 2])));
    await cell(page, 0, 2).click();
    await cell(page, 2, 0).click();
    await button(page, "Review").click();
    await summary(page).toContain("the numbers showed that row 1, column 3 was a mine");
    await says(page, "Provable mine");
    await eventually(() => spoken(page)).toBe("...../12121/00000");
    await button(page, "Show why").click();
    await eventually(() => card(page).textContent()).toMatch(/Step 1|Here is why/);
    await page.keyboard.press("Escape");
    await button(page, "Play on from here").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await cell(page, 1, 0).click();
    await cell(page, 3, 0).click();
    await page.getByText("Sets no record: retried").waitFor();
  });

  it("counts rows and columns as they are seen on a turned board", async () => {
    const wide = [`..*${".".repeat(27)}`, ".".repeat(30)].join("/");
    const page = await reviewing(game(wide, "d1,1 d2,0@1000"), PHONE);
    await summary(page).toContain("the dig at column 1, row 3");
  });

  it("opens from the history", async () => {
    const page = await app.open(writeLink(field(ROW, [0, 2])));
    for (const [x, y] of [
      [0, 2],
      [1, 0],
      [3, 0],
    ])
      await cell(page, x, y).click();
    await eventually(async () => {
      await page.keyboard.press("Escape");
      await page.keyboard.press("s");
      await page.getByRole("dialog").waitFor();
      return page.getByTitle("Review this game").count();
    }).toBeGreaterThan(0);
    await page.getByTitle("Review this game").first().click();
    await page.getByText("Won without a guess.").waitFor();
  });

  it("takes each kind of replay in place of the last, and names the fault in a bad one", async () => {
    const page = await reviewing(SLOPPY);
    const later = (ms) => GAME.with(-1, [ms, "mr", 4, 1]);
    const files = [
      ["a.avf", avf(later(2000))],
      ["b.rmv", rmv(later(3000))],
      ["c.evf", evf(later(4000))],
      ["d.json", writeSave(onRow("d1,0 d3,0@5000"))],
    ];
    for (const [place, [name, content]] of files.entries()) {
      await drop(page, name, content);
      await page
        .getByRole("definition")
        .getByText(`${place + 2}.00 s`)
        .waitFor();
      expect(await page.getByRole("dialog").count()).toBe(1);
    }
    await drop(page, "cut.avf", avf(GAME).slice(0, 120));
    await page.getByRole("dialog").getByText("Cannot open cut.avf. This AVF file is cut short").waitFor();
  });

  it("steps by keyboard, and speaks each verdict", async () => {
    const page = await reviewing(SLOPPY);
    const press = async (key, verdict, board) => {
      await page.keyboard.press(key);
      await eventually(() => told(page)).toMatch(verdict);
      await eventually(() => spoken(page)).toBe(board);
    };
    await press("ArrowRight", /^The end/, "!2.../12*../01x..");
    await press("Home", /^First dig/, "...../...../.....");
    await press("ArrowRight", /^Wasted click.*already open/, "...../12.../01...");
    await press("]", /^Needless guess. The dig at row 1, column 2 took a risk of 50%/, "...../12.../01...");
    await press("]", /^Wrong flag/, ".2.../12.../01...");
    await press("ArrowLeft", /^Needless guess/, "...../12.../01...");
    expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("3.00 s, 2 of 5 clicks made");
  });

  it("goes to a mark on the timeline, a time, a kind of verdict or a cell's click", async () => {
    const page = await reviewing(SLOPPY);
    const track = page.locator(".timeline-track");
    const { width } = await track.boundingBox();
    await track.click({ position: { x: (width * 3) / 8 + 6, y: 8 } });
    await says(page, "Needless guess");
    await track.click({ position: { x: width / 2, y: 30 } });
    await says(page, "Wrong flag");
    await page.getByRole("button", { name: "Wasted click 1" }).click();
    await says(page, "Wasted click");
    await cell(page, 1, 1).click();
    await says(page, "First dig");
  });

  it("shows the chances and the safe move at a moment", async () => {
    const page = await reviewing(SLOPPY);
    await page.getByRole("button", { name: /^Needless guess 50%/ }).click();
    await button(page, "Chances of a mine").click();
    await eventually(() => cell(page, 1, 0).getAttribute("aria-label")).toContain("50");
    await button(page, "Next click").click();
    await eventually(() => cell(page, 0, 0).getAttribute("aria-label")).not.toContain("50");
    await button(page, "Previous click").click();
    await button(page, "Safe move").click();
    await eventually(() => told(page)).toMatch(/^(Step 1|Here is why).* row 1/);
  });

  it("explains a safe chord on request", async () => {
    const page = await reviewing(onRow("m0,0 c0,1 d3,0"));
    await page.getByRole("button", { name: "Proved safe 2" }).click();
    await button(page, "Show why").click();
    await button(page, "Back").waitFor();
  });

  it("plays at the chosen speed with the mouse, and stops at the end", async () => {
    const page = await reviewing(SLOPPY);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
    await button(page, "Next click").click();
    await button(page, "Play").click();
    await page.clock.runFor(1000);
    await eventually(() => page.getByRole("slider").inputValue()).toBe("3");
    expect(await page.locator(".pointer").evaluate(({ style }) => style.getPropertyValue("--x"))).toBe("1.5");
    await page.clock.runFor(1500);
    await page.clock.resume();
    await says(page, "The end of the game");
  });

  it("winds back through a player's own undo", async () => {
    const page = await app.open();
    await drop(page, "game.json", writeSave(onRow("d0,0 u d1,0 d3,0")));
    await button(page, "First key moment").click();
    await says(page, "Provable mine");
    await eventually(() => spoken(page)).toBe("...../12121/00000");
  });

  it("keeps a name as text, and saves the game as RawVF", async () => {
    const player = "<img src=x onerror=alert(1)>";
    const page = await reviewing({ ...SLOPPY, player });
    await page.getByText(player).waitFor();
    expect(readReplay(await downloaded(page, "Save as RawVF"))).toMatchObject({
      player,
      moves: SLOPPY.moves,
    });
  });

  it("opens an MBF board to play, and saves it again", async () => {
    const page = await app.open();
    const board = writeMbf(field(ROW));
    await drop(page, "board.abf", board);
    await eventually(() => spoken(page)).toBe("...../...../.....");
    await page.keyboard.press("m");
    await button(page, "Share this board").click();
    expect([...(await downloaded(page, "Save as MBF"))]).toEqual([...board]);
  });

  it.each([
    ["a desktop, in light", {}],
    ["a phone, in the dark", { ...PHONE, colorScheme: "dark" }],
  ])("passes axe and fits %s", async (_, options) => {
    const page = await reviewing(SLOPPY, options);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByText("Figures and keys explained").click();
    await page.getByRole("button", { name: /before the dig at row 1, column 1/ }).click();
    expect((await page.getByRole("grid").last().boundingBox()).y).toBeGreaterThan(0);
    await button(page, "Show why").click();
    await button(page, "Back").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.locator(".screen-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
      0,
    );
  });
});
