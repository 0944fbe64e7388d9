// Prose is slow to tell from rows, and a file with very much of it is some other file.
import { MinesweeperError } from "../core/errors.ts";
import { withCommas } from "../core/words.ts";
import type { Line } from "./text.ts";

const MOST_PROSE_LINES = 100_000;
/** A paragraph counts as the lines that it would fill. */
const LINE_LENGTH = 100;
/** A line may be long because a wide row follows its prompt, so no one line counts for more than this. */
const LONGEST_PARAGRAPH = 100;

/** The count of lines of prose, `count` so far, with one more. Throws once there are too many. */
export function countProse(count: number, { text, line }: Line): number {
  const total = count + Math.min(Math.ceil(text.length / LINE_LENGTH), LONGEST_PARAGRAPH);
  if (total <= MOST_PROSE_LINES) return total;
  const message = `Gave up after ${withCommas(MOST_PROSE_LINES)} lines of text with no row of cells.`;
  throw new MinesweeperError("too-large", message, { line });
}
