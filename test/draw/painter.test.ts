import { expect, test } from "vitest";
import { FLAG, Game } from "../../src/core/index.ts";
import { CanvasSurface, Painter, SvgSurface, THEMES } from "../../src/draw/index.ts";
import { field, shown } from "../boards.ts";
import { readPicture } from "./picture.ts";

function lostGame() {
  const game = new Game(field("**.../*..../*...."));
  game.mark(1, 2);
  game.dig(4, 2);
  game.mark(0, 2);
  game.dig(0, 0);
  return game;
}

function paint(game, options) {
  const surface = new SvgSurface(200, 100);
  const painter = new Painter(surface, game, options);
  painter.paintBoard((cell) => game.shownTile(cell));
  return { surface, painter };
}

test.each(Object.keys(THEMES))("the %s picture shows every tile in its place", (name) => {
  const game = lostGame();
  const { surface } = paint(game, { theme: THEMES[name], showZeros: true });

  expect(readPicture(String(surface))).toBe(shown(game));
});

test("a zero is blank by default", () => {
  const game = lostGame();
  expect(readPicture(String(paint(game).surface))).toBe(shown(game).replaceAll("0", " "));
});

test("painting a cell again replaces it", () => {
  const { surface, painter } = paint(new Game(field("*../...")));
  painter.paintCell(4, FLAG);
  expect(readPicture(String(surface))).toBe(".../.F.");
});

test("text in a picture stays text", () => {
  const surface = new SvgSurface(10, 10, "<script>");
  surface.text("</text><script>&\u0000", [0, 0], { colour: '"><script>', family: "serif", size: 9 });
  expect(String(surface)).not.toContain("<script");
  expect(String(surface)).toContain("&#60;/text&#62;&#60;script&#62;&#38; </text>");
});

const GAME = new Game(field("*../..."));

test.each([
  ["The width", () => new SvgSurface(Number.NaN, 10)],
  ["The height", () => new SvgSurface(10, -1)],
  ["The context", () => new CanvasSurface(null)],
  ["The surface", () => new Painter(GAME, GAME)],
  ["The number of rows", () => new Painter(new SvgSurface(9, 9), { cols: 2, rows: 0.5 })],
  ["The cell size", () => paint(GAME, { cellSize: 0 })],
  ["The theme", () => paint(GAME, { theme: "dark" })],
  ["The origin", () => paint(GAME, { origin: 5 })],
  ['no option "size"', () => paint(GAME, { size: 20 })],
  ["The cell must", () => paint(GAME).painter.paintCell(6, FLAG)],
  ["The tile", () => paint(GAME).painter.paintCell(0, undefined)],
])("a bad argument is named: %s", (name, call) => {
  expect(call).toThrow(name);
});
