// The work that must not block input, run on another thread. Arguments and results are plain data.
import type { Point } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { writeRawvf } from "../../formats/replay/write-rawvf.ts";
import { fromSave, type Save, toSave } from "../../formats/save.ts";
import { generateNoGuess } from "../../generator/generate.ts";
import { reviewGame } from "../../review/review.ts";
import { summaryLines } from "../../review/wording.ts";
import { type Advice, advise } from "../../solver/hint/advice.ts";

export { chancesOf as chances } from "../../solver/hint/chances.ts";

/** The same game with a no-guess minefield and its grade. */
export function lay({ save, start }: { save: Save; start: Point }): Save {
  const record = fromSave(save);
  const { minefield, logic } = generateNoGuess(record, { start, logic: record.logic });
  return toSave({ ...record, minefield, logic });
}

export function advice(position: Position): Advice {
  return advise(position, { search: true });
}

export function review(save: Save): string[] {
  return summaryLines(reviewGame(fromSave(save), { explain: false }));
}

export function replay(save: Save): string {
  return writeRawvf(fromSave(save));
}
