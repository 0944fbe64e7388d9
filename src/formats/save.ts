import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { MinesweeperError } from "../core/errors.ts";
import { checkSize, type Point, type Size } from "../core/geometry.ts";
import { LOGIC_GRADES } from "../core/level.ts";
import type { Minefield } from "../core/minefield.ts";
import { type GameRecord, ORIGINS, playRecord } from "../play/record.ts";
import { checkRecord } from "./arguments.ts";
import { bitmapLength, readBitmap, writeBitmap } from "./bitmap.ts";
import { packMoves, packTrace, unpackMoves, unpackTrace } from "./save-events.ts";

/** The value of a save's `format` key, which tells it from other JSON. */
const SAVE_FORMAT = "minesweeper-lab-game";
const VERSION = 1;

/** A record as plain data, fit for JSON, a database or a message to a worker. */
export interface Save extends Omit<GameRecord, "minefield" | "moves" | "trace"> {
  readonly format: "minesweeper-lab-game";
  readonly version: number;
  readonly minefield?: { readonly bitmap: string; readonly start?: Point };
  readonly moves: readonly number[];
  readonly trace?: { readonly cellSize: number; readonly events: readonly number[] };
}

/** The keys that describe the game. */
type Content = Omit<Save, "format" | "version">;

const Whole = v.pipe(v.number(), v.safeInteger());
const Header = v.object({ format: v.literal(SAVE_FORMAT), version: v.number() });
const Body = v.object({
  cols: Whole,
  rows: Whole,
  mines: Whole,
  questionMarks: v.boolean(),
  leftChord: v.boolean(),
  noGuess: v.boolean(),
  timeMs: v.pipe(Whole, v.minValue(0)),
  origin: v.picklist(ORIGINS),
  helped: v.boolean(),
  logic: v.optional(v.picklist(LOGIC_GRADES)),
  daily: v.optional(v.string()),
  date: v.optional(v.pipe(v.number(), v.finite())),
  player: v.optional(v.string()),
  minefield: v.optional(v.object({ bitmap: v.string(), start: v.optional(v.tuple([Whole, Whole])) })),
  moves: v.array(Whole),
  trace: v.optional(v.object({ cellSize: v.pipe(Whole, v.minValue(1)), events: v.array(Whole) })),
} satisfies { [Key in keyof Required<Content>]: v.GenericSchema<Content[Key]> });

/** A game is saved after every move, and its mines never change. */
const bitmaps = new WeakMap<Minefield, string>();

function packMinefield(minefield: Minefield): Save["minefield"] {
  const bitmap = bitmaps.get(minefield) ?? toBase64url(writeBitmap(minefield));
  bitmaps.set(minefield, bitmap);
  return { bitmap, ...(minefield.start && { start: [...minefield.start] }) };
}

export function toSave(record: GameRecord): Save {
  checkRecord(record);
  const { minefield, moves, trace, ...facts } = record;
  return {
    format: SAVE_FORMAT,
    version: VERSION,
    ...facts,
    ...(minefield && { minefield: packMinefield(minefield) }),
    moves: packMoves(moves),
    ...(trace && { trace: { cellSize: trace.cellSize, events: packTrace(trace.events) } }),
  };
}

export function damaged(cause: string): MinesweeperError {
  return new MinesweeperError("bad-input", `This saved game is damaged. ${cause}`);
}

function unpackMinefield(size: Size, { bitmap, start }: NonNullable<Save["minefield"]>): Minefield {
  checkSize(size);
  const bytes = fromBase64url(bitmap);
  if (bytes.length !== bitmapLength(size)) throw new RangeError("Its mines do not match its size.");
  return readBitmap(size, bytes, start);
}

function unpack({ minefield, moves, trace, ...facts }: Content): GameRecord {
  const record = {
    ...facts,
    ...(minefield && { minefield: unpackMinefield(facts, minefield) }),
    moves: unpackMoves(moves),
    ...(trace && { trace: { cellSize: trace.cellSize, events: unpackTrace(trace.events) } }),
  };
  // With no minefield, playing the moves checks the level and shows whether one of them needed mines.
  const laid = record.minefield ?? playRecord(record).minefield;
  if (laid !== record.minefield) throw new RangeError("It has digs but no mines.");
  if (laid && laid.mines !== record.mines) {
    throw new RangeError(`It names ${record.mines} mines but holds ${laid.mines}.`);
  }
  return record;
}

/** Checks stored data and makes a record of it. Throws a MinesweeperError that names what is wrong. */
export function fromSave(data: unknown): GameRecord {
  if (!v.is(Header, data)) throw new MinesweeperError("bad-input", "This is not a saved game.");
  if (data.version !== VERSION) {
    const message = `This game was saved in version ${data.version} of the format, and only version ${VERSION} can be read.`;
    throw new MinesweeperError("bad-input", message);
  }
  const { success, output, issues } = v.safeParse(Body, data, { abortEarly: true });
  if (!success) throw damaged(`Its "${v.getDotPath(issues[0])}" is missing or wrong.`);
  try {
    return unpack(output);
  } catch (error) {
    throw damaged((error as Error).message);
  }
}

/** One line of JSON. */
export function writeSave(record: GameRecord): string {
  return JSON.stringify(toSave(record));
}
