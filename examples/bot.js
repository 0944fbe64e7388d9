// A bot that reads one number at a time, and guesses when that fails.
// Try it: minesweeper simulate --level beginner --bot examples/bot.js
import { Geometry, isOpen } from "minesweeper-lab";

/** @type {import("minesweeper-lab").Bot} */
export default function bot(position) {
  const { tiles } = position;
  const geometry = Geometry.of(position);
  const cells = [...tiles.keys()];
  const numbers = cells.filter((cell) => isOpen(tiles[cell]) && tiles[cell] > 0);
  const covered = (/** @type {number} */ cell) =>
    geometry.neighbours(cell).filter((at) => !isOpen(tiles[at]));

  // A number with just that many covered neighbours has a mine under each.
  const mines = new Set(numbers.filter((cell) => covered(cell).length === tiles[cell]).flatMap(covered));
  // A number that already touches all its mines is safe everywhere else.
  const full = numbers.filter((cell) => covered(cell).filter((at) => mines.has(at)).length === tiles[cell]);
  const safe = full.flatMap(covered).filter((cell) => !mines.has(cell));
  if (safe.length > 0) return safe.map((cell) => geometry.point(cell));

  const unknown = cells.filter((cell) => !isOpen(tiles[cell]) && !mines.has(cell));
  return geometry.point(unknown[Math.floor(Math.random() * unknown.length)]);
}
