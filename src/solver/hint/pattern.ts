import { FLAG, isOpen } from "../../core/tile.ts";
import type { Notes } from "./notes.ts";

export interface Pattern {
  readonly name: string;
  /** The pair that the step reads, which may be one end of a longer pattern. */
  readonly pair: string;
  /** Whether the numbers show it only once the mines known beside them are taken off. */
  readonly reduced: boolean;
}

const LONG_PATTERNS = ["1-2-1", "1-2-2-1"];

/** The clues in a line from `first` through `second`, if they show `name` along one wall of covered cells. */
function lineShowing(notes: Notes, first: number, second: number, name: string): number[] | undefined {
  const { geometry, position, need } = notes;
  const [x, y] = geometry.point(first);
  const [nextX, nextY] = geometry.point(second);
  const across = y === nextY ? 1 : 0;
  const line: number[] = [];
  const walls = new Set<number>();
  for (const [index, wanted] of name.split("-").entries()) {
    const [clueX, clueY] = [x + index * (nextX - x), y + index * (nextY - y)];
    if (!geometry.contains(clueX, clueY)) return undefined;
    const clue = geometry.cell(clueX, clueY);
    // The far end is no part of the proof, so it is read as the player sees it, flags and all.
    const cells = notes.around(clue);
    const unflagged = cells.filter((cell) => position.tiles[cell] !== FLAG);
    const shown = need[clue] - (cells.length - unflagged.length);
    if (!isOpen(position.tiles[clue]) || shown !== Number(wanted)) return undefined;
    for (const cell of unflagged) walls.add(geometry.point(cell)[across]);
    line.push(clue);
  }
  return walls.size === 1 ? line : undefined;
}

/** The name that players have for this pair of numbers, where `needy` needs at least as many mines. */
export function patternOf(notes: Notes, needy: number, limit: number): Pattern | undefined {
  const { geometry, position, need } = notes;
  const [[x, y], [otherX, otherY]] = [geometry.point(needy), geometry.point(limit)];
  const isSideBySide = Math.abs(x - otherX) + Math.abs(y - otherY) === 1;
  if (!isSideBySide || need[limit] !== 1 || need[needy] > 2) return undefined;
  const pair = `1-${need[needy]}`;
  const found = (name: string, line: number[]): Pattern => ({
    name,
    pair,
    reduced: line.map((clue) => position.tiles[clue]).join("-") !== name,
  });
  for (const name of LONG_PATTERNS) {
    const line = name.startsWith(pair) && lineShowing(notes, limit, needy, name);
    if (line) return found(name, line);
  }
  return found(pair, [limit, needy]);
}
