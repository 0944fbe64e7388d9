// Where a game's mines come from.
import type { Point } from "../../core/geometry.ts";
import { randomMinefield } from "../../core/lay.ts";
import { readBitmap } from "../../formats/bitmap.ts";
import type { GameRecord } from "../../play/record.ts";
import type { Laid } from "../../play/session.ts";
import type { BoardOrder } from "../worker/jobs.ts";
import { makerLane } from "../worker/lane.ts";

export async function makeNoGuessBoard(order: BoardOrder): Promise<Laid> {
  const { bitmap, start, logic } = await makerLane.run((jobs) => jobs.noGuessBoard(order));
  return { minefield: readBitmap(order, bitmap, start), logic };
}

export function lay({ cols, rows, mines, noGuess, logic }: GameRecord, start: Point): Laid | Promise<Laid> {
  const level = { cols, rows, mines };
  return noGuess
    ? makeNoGuessBoard({ ...level, start, logic })
    : { minefield: randomMinefield(level, { start }) };
}
