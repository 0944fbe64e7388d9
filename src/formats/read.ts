import { MinesweeperError } from "../core/errors.ts";
import type { Minefield } from "../core/minefield.ts";
import { isExercism, readExercism } from "./exercism.ts";
import { isJson, readJson } from "./json.ts";
import { isKata, readKata } from "./kata.ts";
import { noBoard, readLab } from "./lab/read.ts";
import { checkLineCount } from "./limits.ts";
import { isLink, parseLink } from "./link.ts";
import { isMbf, parseMbf } from "./mbf.ts";
import { isMineFile, readMineFile } from "./mine.ts";
import { detectReplay, type ReplayFormat } from "./replay/detect.ts";
import { readReplay } from "./replay/read-replay.ts";
import { isTathamId, parseTathamId } from "./tatham.ts";
import { type Source, toText } from "./text.ts";

/** A file as readers see it. Each takes whichever form it needs. */
interface Input {
  readonly source: Source;
  readonly text: string;
  /** The file's name, or "" where it has none. */
  readonly name: string;
  readonly replayFormat: ReplayFormat | undefined;
}

interface Reader {
  /** Whether the content, or failing that the name, shows this format. */
  recognises(input: Input): boolean;
  read(input: Input): Iterable<Minefield>;
}

function replayReader(from: ReplayFormat): Reader {
  return {
    recognises: ({ replayFormat }) => replayFormat === from,
    read({ source }) {
      const { minefield } = readReplay(source, { from });
      if (minefield) return [minefield];
      throw new MinesweeperError(
        "bad-input",
        "This game was saved before its first dig, so it has no mines.",
      );
    },
  };
}

const TEXT_GRID: Reader = {
  recognises: ({ text }) => !text.includes("\0"),
  read: ({ text }) => readLab(text),
};

/** Four zero bytes in hexadecimal are also the counts of a board with no mines. */
const ONLY_ZEROS = /^[0\s]+$/;
/** A numbered row, such as "1: * . .", starts like a game ID. */
const NUMBERED_ROW = /^\s*\d+:\s*[*.]|^\s*\d+:\s/;

/** Tried in this order. The text grids come last, since they take any prose around a board. */
const READERS = {
  save: replayReader("save"),
  rawvf: replayReader("rawvf"),
  avf: replayReader("avf"),
  rmv: replayReader("rmv"),
  evf: replayReader("evf"),
  mbf: {
    recognises: ({ source, text, name }) =>
      /\.[ma]bf$/i.test(name) || (isMbf(source) && !ONLY_ZEROS.test(text)),
    read: ({ source }) => [parseMbf(source)],
  },
  link: {
    recognises: ({ text }) => isLink(text) && !text.includes("*"),
    read: ({ text }) => [parseLink(text)],
  },
  tatham: {
    recognises: ({ text }) => isTathamId(text) && !NUMBERED_ROW.test(text),
    read: ({ text }) => [parseTathamId(text)],
  },
  mine: { recognises: ({ text }) => isMineFile(text), read: ({ text }) => [readMineFile(text)] },
  exercism: { recognises: ({ text }) => isExercism(text), read: ({ text }) => [readExercism(text)] },
  json: { recognises: ({ text }) => isJson(text), read: ({ text }) => readJson(text) },
  kata: { recognises: ({ text }) => isKata(text), read: ({ text }) => readKata(text) },
  lab: TEXT_GRID,
  grid: TEXT_GRID,
  counts: TEXT_GRID,
} satisfies Record<string, Reader>;

export type InputFormat = keyof typeof READERS;

export const INPUT_FORMATS = Object.keys(READERS) as readonly InputFormat[];

export interface ReadOptions {
  /** The format, where the content does not show it. */
  from?: InputFormat;
  /** The file's name, for formats that only an extension tells apart. */
  name?: string;
}

function inputOf(source: Source, { from, name = "" }: ReadOptions): Input {
  if (from !== undefined && !INPUT_FORMATS.includes(from)) {
    throw new RangeError(`Cannot read "${from}". Choose from ${INPUT_FORMATS.join(", ")}.`);
  }
  const text = toText(source);
  checkLineCount(text);
  return { source, text, name, replayFormat: from ? undefined : detectReplay(source, name) };
}

function formatOf(input: Input): InputFormat | undefined {
  return INPUT_FORMATS.find((format) => READERS[format].recognises(input));
}

/** The format that a file would be read as. Any text that shows no other is "lab". */
export function detectFormat(source: Source, name?: string): InputFormat | undefined {
  return formatOf(inputOf(source, { name }));
}

/** The boards of a file one at a time, so that they need not all be held. See `readMinefields`. */
export function* eachMinefield(source: Source, options: ReadOptions = {}): Generator<Minefield> {
  const input = inputOf(source, options);
  const format = options.from ?? formatOf(input);
  const reader: Reader | undefined = format && READERS[format];
  if (!reader) throw noBoard(input.text);
  let count = 0;
  try {
    for (const minefield of reader.read(input)) {
      count++;
      yield minefield;
    }
  } catch (error) {
    // The core calls an impossible size a bad argument, but here the file is to blame.
    if (!(error instanceof RangeError)) throw error;
    throw new MinesweeperError("bad-input", error.message);
  }
  if (count === 0) throw noBoard(input.text);
}

/** Every board in a file of any known format. Throws a MinesweeperError if there is none, or any doubt. */
export function readMinefields(source: Source, options?: ReadOptions): Minefield[] {
  return [...eachMinefield(source, options)];
}

/** The one board in a file of any known format. Throws a MinesweeperError if it holds different boards. */
export function readMinefield(source: Source, options?: ReadOptions): Minefield {
  const [first, ...others] = eachMinefield(source, options);
  const isFirst = ({ cols, rows, tiles }: Minefield) =>
    cols === first.cols && rows === first.rows && tiles.every((tile, cell) => tile === first.tiles[cell]);
  // A board may be printed twice, but equal single rows may as well be one board with double spacing.
  if (others.length === 0 || (first.rows > 1 && others.every(isFirst))) return first;
  throw new MinesweeperError("bad-input", `Found ${others.length + 1} boards where one is needed.`);
}
