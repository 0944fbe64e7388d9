import { MinesweeperError } from "../core/errors.ts";
import type { Minefield } from "../core/minefield.ts";
import { isExercism, readExercism } from "./exercism.ts";
import { isJson, readJson } from "./json.ts";
import { isKata, readKata } from "./kata.ts";
import { noBoard, readLab } from "./lab/read.ts";
import { boundedText } from "./limits.ts";
import { isLink, parseLink } from "./link.ts";
import { isMineFile, readMineFile } from "./mine.ts";
import { isMbf, parseMbf } from "./read-mbf.ts";
import { detectReplay, type ReplayFormat } from "./replay/detect.ts";
import { readReplay } from "./replay/read-replay.ts";
import { isTathamId, parseTathamId } from "./tatham.ts";
import { headOf, isBinary, type Source } from "./text.ts";

export type InputFormat =
  | ReplayFormat
  | "mbf"
  | "link"
  | "tatham"
  | "mine"
  | "exercism"
  | "json"
  | "kata"
  | "lab"
  | "grid"
  | "counts";

/** A file as readers see it when they ask whether it is theirs. */
interface Input {
  readonly source: Source;
  readonly head: string;
  /** The file's name, or "" where it has none. */
  readonly name: string;
  readonly replayFormat: ReplayFormat | undefined;
}

interface Reader {
  /** Whether the content, or failing that the name, shows this format. */
  recognises(input: Input): boolean;
  read(source: Source): Iterable<Minefield>;
}

function replayReader(from: ReplayFormat): Reader {
  return {
    recognises: ({ replayFormat }) => replayFormat === from,
    read(source) {
      const { minefield } = readReplay(source, { from });
      if (minefield) return [minefield];
      throw new MinesweeperError(
        "bad-input",
        "This game was saved before its first dig, so it has no mines.",
      );
    },
  };
}

function textReader(recognises: Reader["recognises"], read: (text: string) => Iterable<Minefield>): Reader {
  return { recognises, read: (source) => read(boundedText(source)) };
}

const TEXT_GRID = textReader(({ source }) => !isBinary(source), readLab);

/** Tried in this order. The text grids come last, since they take any prose around a board. */
const READERS: Readonly<Record<InputFormat, Reader>> = {
  save: replayReader("save"),
  rawvf: replayReader("rawvf"),
  avf: replayReader("avf"),
  rmv: replayReader("rmv"),
  evf: replayReader("evf"),
  mbf: {
    recognises: ({ source, name }) => /\.[ma]bf$/i.test(name) || isMbf(source),
    read: (source) => [parseMbf(source)],
  },
  link: textReader(
    ({ head }) => isLink(head) && !head.includes("*"),
    (text) => [parseLink(text)],
  ),
  tatham: textReader(
    ({ head }) => isTathamId(head),
    (text) => [parseTathamId(text)],
  ),
  mine: textReader(
    ({ head }) => isMineFile(head),
    (text) => [readMineFile(text)],
  ),
  exercism: textReader(
    ({ source }) => isExercism(source),
    (text) => [readExercism(text)],
  ),
  json: textReader(({ head }) => isJson(head), readJson),
  kata: textReader(({ source }) => isKata(source), readKata),
  lab: TEXT_GRID,
  grid: TEXT_GRID,
  counts: TEXT_GRID,
};

export const INPUT_FORMATS = Object.keys(READERS) as readonly InputFormat[];

export interface ReadOptions {
  /** The format, where the content does not show it. */
  from?: InputFormat;
  /** The file's name, for formats that only an extension tells apart. */
  name?: string;
}

/** The format that a file would be read as. Any text that shows no other is "lab". */
export function detectFormat(source: Source, name = ""): InputFormat | undefined {
  const input = { source, head: headOf(source), name, replayFormat: detectReplay(source, name) };
  return INPUT_FORMATS.find((format) => READERS[format].recognises(input));
}

/** The boards of a file one at a time, so that they need not all be held. See `readMinefields`. */
export function* eachMinefield(source: Source, options: ReadOptions = {}): Generator<Minefield> {
  const format = options.from ?? detectFormat(source, options.name);
  if (!format) throw noBoard(source);
  if (!INPUT_FORMATS.includes(format)) {
    throw new RangeError(`Cannot read "${format}". Choose from ${INPUT_FORMATS.join(", ")}.`);
  }
  let count = 0;
  try {
    for (const minefield of READERS[format].read(source)) {
      count++;
      yield minefield;
    }
  } catch (error) {
    // The core calls an impossible size a bad argument, but here the file is to blame.
    if (!(error instanceof RangeError)) throw error;
    throw new MinesweeperError("bad-input", error.message);
  }
  if (count === 0) throw noBoard(source);
}

/** Every board in a file of any known format. Throws a MinesweeperError if there is none, or any doubt. */
export function readMinefields(source: Source, options?: ReadOptions): Minefield[] {
  return [...eachMinefield(source, options)];
}

/** The one board in a file of any known format. Throws a MinesweeperError if it holds different boards. */
export function readMinefield(source: Source, options?: ReadOptions): Minefield {
  const boards = eachMinefield(source, options);
  const first: Minefield = boards.next().value;
  for (const { cols, rows, tiles } of boards) {
    const isSame =
      cols === first.cols && rows === first.rows && tiles.every((tile, cell) => tile === first.tiles[cell]);
    // A board may be printed twice, but equal single rows may as well be one board with double spacing.
    if (isSame && rows > 1) continue;
    const sizes = `${first.cols}x${first.rows}, then ${cols}x${rows}`;
    throw new MinesweeperError("bad-input", `Found more than one board (${sizes}) where one is needed.`);
  }
  return first;
}
