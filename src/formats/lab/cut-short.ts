// Output that stops between two rows still looks like a whole board. Its counts, or a stack trace, tell.
import { MINE } from "../../core/tile.ts";
import type { Mistake } from "./mistakes.ts";
import { haveSameSize, isRectangle, minefieldOf, type Sheet } from "./sheet.ts";

const STACK_TRACE = /Exception in thread "|Traceback \(most recent call last\)/;
/** One count that is too high is more likely a slip than a sign of a lost row. */
const CONVINCING_COUNTS = 2;
/** Which of two neighbouring cells are mines. */
const PAIRS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
] as const;

/** The mistake of a program whose output holds a stack trace. */
export function crashIn(text: string): Mistake | undefined {
  const at = text.search(STACK_TRACE);
  if (at < 0) return undefined;
  const line = text.slice(0, at).split("\n").length;
  return { kind: "cut-short", message: "The program crashed here, so its board may not be whole.", line };
}

/** Whether some row of mines would add exactly `extra[x]` to each count beside it. NaN fits anything. */
function someRowAdds(extra: readonly number[]): boolean {
  // The possible pairs of cells at x - 1 and x, carried from left to right. Off the board is no mine.
  let possible = PAIRS.filter(([before]) => before === 0);
  for (const added of extra) {
    const earlier = possible;
    possible = PAIRS.filter(([here, next]) =>
      earlier.some(
        ([before, same]) => same === here && (Number.isNaN(added) || before + here + next === added),
      ),
    );
  }
  return possible.some(([, beyond]) => beyond === 0);
}

/** The mistake of a sheet whose top or bottom counts are those of a board with a further row. */
export function lostRow({ mines, counts }: Sheet): Mistake | undefined {
  if (mines.length === 0 || counts.length === 0) return undefined;
  if (!isRectangle(mines) || !isRectangle(counts) || !haveSameSize(mines, counts)) return undefined;
  for (const [side, near, y, { cells, line }] of [
    ["below", mines.slice(-2), Math.min(1, mines.length - 1), counts[counts.length - 1]],
    ["above", mines.slice(0, 2), 0, counts[0]],
  ] as const) {
    const minefield = minefieldOf(near);
    const extra = Array.from(cells, (shown, x) =>
      minefield.at(x, y) === MINE ? Number.NaN : Number(shown) - minefield.at(x, y),
    );
    if (extra.filter((added) => added > 0).length < CONVINCING_COUNTS || !someRowAdds(extra)) continue;
    return {
      kind: "cut-short",
      message: `These counts take in mines ${side} this row, so a row may be missing.`,
      line,
    };
  }
  return undefined;
}
