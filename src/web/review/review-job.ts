// Runs in the worker, which loads it only when a game is reviewed.
import type { Point } from "../../core/geometry.ts";
import { readBitmap } from "../../formats/bitmap.ts";
import type { GameRecord } from "../../play/record.ts";
import { type Review, reviewGame } from "../../review/review.ts";

/** A record as plain data, without the trace, which a review does not read. */
export interface ReviewOrder extends Omit<GameRecord, "minefield" | "trace"> {
  readonly bitmap: Uint8Array;
  readonly start: Point | undefined;
}

export function reviewOrdered({ bitmap, start, ...record }: ReviewOrder): Review {
  return reviewGame({ ...record, minefield: readBitmap(record, bitmap, start) });
}
