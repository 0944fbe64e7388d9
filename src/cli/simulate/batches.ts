import { withoutNotes } from "../../formats/text.ts";
import { badInput } from "../shared/exit.ts";
import { inputName, readLines } from "../shared/input.ts";
import type { Batch, BoardLine } from "./messages.ts";

/** A batch of boards closes at this many characters, which bounds the memory that waiting batches hold. */
const MOST_TEXT = 1 << 20;

/** `size` is asked before each batch. */
export function* dealtBatches(games: number, size: () => number): Generator<Batch> {
  for (let first = 0; first < games; ) {
    const count = Math.min(size(), games - first);
    yield { first, count };
    first += count;
  }
}

/** The first `games` lines of a file that are neither blank nor comments, read only as fast as they are played. */
export async function* fileBatches(file: string, games: number, size: () => number): AsyncGenerator<Batch> {
  let first = 0;
  let line = 0;
  let lines: BoardLine[] = [];
  let length = 0;
  for await (const text of readLines(file)) {
    line++;
    if (!withoutNotes(text).trim()) continue;
    if (first + lines.length === 0 && !/^\s*\{\s*"/.test(text)) {
      throw badInput(
        `${inputName(file)}: Line ${line}: --boards reads JSON lines, one board a line. ` +
          'To make them from another format, use "minesweeper convert FILE --to json".',
      );
    }
    lines.push({ text, line });
    length += text.length;
    if (first + lines.length === games) break;
    if (lines.length < size() && length < MOST_TEXT) continue;
    yield { first, count: lines.length, lines };
    first += lines.length;
    lines = [];
    length = 0;
  }
  if (lines.length > 0) yield { first, count: lines.length, lines };
  else if (first === 0) throw badInput(`${inputName(file)}: There are no boards to play.`);
}
