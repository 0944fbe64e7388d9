import { MinesweeperError } from "../core/errors.ts";
import type { Minefield } from "../core/minefield.ts";
import { checkMinefield } from "./arguments.ts";
import { writeMbf, writeMbfHex } from "./mbf.ts";
import { DIGITS, DOTS, rowsOf, SPACED_ZEROS, writeRows } from "./rows.ts";
import { writeSvg } from "./svg.ts";
import { jsonPieces } from "./write-json.ts";

export type OutputFormat =
  "lab" | "grid" | "counts" | "kata" | "exercism" | "json" | "mbf" | "mbf-hex" | "svg";
/** Text, or bytes for a binary format. */
export type Written<F extends OutputFormat> = F extends "mbf" ? Uint8Array : string;

interface Writer<F extends OutputFormat> {
  /** One board, in pieces. `number` counts the boards of a file from 1. */
  write(minefield: Minefield, number: number): Iterable<Written<F>>;
  /** What stands between two boards. A format without it holds one board a file. */
  readonly between?: string;
  readonly keepsStart?: boolean;
}

const LAB_PITCH = 2;

const WRITERS: { readonly [F in OutputFormat]: Writer<F> } = {
  lab: { write: (minefield) => writeRows(minefield, [DOTS, DIGITS], LAB_PITCH), between: "\n" },
  grid: { write: (minefield) => writeRows(minefield, [DOTS]), between: "\n" },
  counts: { write: (minefield) => writeRows(minefield, [DIGITS]), between: "\n" },
  kata: {
    write: (minefield, number) => [`Field #${number}:\n`, ...writeRows(minefield, [DIGITS])],
    between: "\n",
  },
  exercism: { write: (minefield) => [`${JSON.stringify(rowsOf(minefield, SPACED_ZEROS), null, 2)}\n`] },
  json: { write: (minefield) => jsonPieces(minefield), between: "", keepsStart: true },
  mbf: { write: (minefield) => [writeMbf(minefield)] },
  "mbf-hex": { write: (minefield) => [`${writeMbfHex(minefield)}\n`] },
  svg: { write: (minefield) => [writeSvg(minefield)] },
};

export const OUTPUT_FORMATS = Object.keys(WRITERS) as readonly OutputFormat[];

/** Whether the format has a place for a board's start cell. */
export function keepsStart(format: OutputFormat): boolean {
  return WRITERS[format].keepsStart ?? false;
}

/** A file of boards, in pieces that are made as they are asked for. */
export function* writeMinefields<F extends OutputFormat>(
  minefields: Iterable<Minefield>,
  to: F,
): Generator<Written<F>> {
  if (!OUTPUT_FORMATS.includes(to))
    throw new RangeError(`Cannot write "${to}". Choose from ${OUTPUT_FORMATS.join(", ")}.`);
  const { write, between }: Writer<F> = WRITERS[to];
  let boards = minefields;
  if (between === undefined) {
    const [first, second] = minefields;
    if (second) throw new MinesweeperError("bad-input", `The ${to} format holds only one board.`);
    boards = first ? [first] : [];
  }
  let number = 0;
  for (const minefield of boards) {
    checkMinefield(minefield);
    if (number++ > 0) yield between as Written<F>;
    yield* write(minefield, number);
  }
}

/** One board as a whole file. */
export function writeMinefield<F extends OutputFormat = "lab">(
  minefield: Minefield,
  to: F = "lab" as F,
): Written<F> {
  const pieces = [...writeMinefields([minefield], to)];
  return pieces.length === 1 ? pieces[0] : (pieces.join("") as Written<F>);
}
