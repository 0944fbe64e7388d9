import type { Option } from "commander";
import type { Minefield } from "../../core/minefield.ts";
import { eachMinefield, INPUT_FORMATS, type InputFormat, readMinefield } from "../../formats/read.ts";
import { inFile, readPassingThrough } from "./input.ts";
import { choiceOption } from "./options.ts";

/** `--from`, which gives `from?: InputFormat`. */
export function fromOption(): Option {
  return choiceOption("--from <format>", "the file's format, if its content does not show it", INPUT_FORMATS);
}

/** The one board in FILE, to play. A program piped into `-` is shown as it runs. */
export async function loadBoard(file: string, from?: InputFormat): Promise<Minefield> {
  const bytes = await readPassingThrough(file);
  return inFile(file, () => readMinefield(bytes, { from, name: file }));
}

/** The boards in the bytes of FILE, one at a time. */
export function* boardsIn(file: string, bytes: Uint8Array, from?: InputFormat): Generator<Minefield> {
  const boards = eachMinefield(bytes, { from, name: file });
  for (;;) {
    const { done, value } = inFile(file, () => boards.next());
    if (done) return;
    yield value;
  }
}
