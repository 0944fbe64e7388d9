import type { Level } from "../../core/level.ts";
import type { Minefield } from "../../core/minefield.ts";
import { keepsStart, type OutputFormat } from "../../formats/write.ts";
import { writeJsonLine } from "../../formats/write-json.ts";
import { generateNoGuess } from "../../generator/generate.ts";
import type { NoGuessOptions } from "../../generator/request.ts";
import { writeAll } from "../shared/output.ts";
import { printBoards } from "../shared/print-boards.ts";
import { startProgress } from "../shared/progress.ts";
import type { SizeByChance } from "../shared/size.ts";

/** The mine total is part of the logic, so a probability stands for that share of the cells. */
function levelOf(size: Level | SizeByChance): Level {
  if ("mines" in size) return size;
  const { cols, rows, probability } = size;
  return { cols, rows, mines: Math.min(Math.round(probability * cols * rows), cols * rows - 1) };
}

/** Writes no-guess boards as they are found. JSON also gives each one's grade, and whether it is uniform. */
export async function printNoGuess(
  size: Level | SizeByChance,
  options: NoGuessOptions,
  count: number,
  to: OutputFormat,
): Promise<void> {
  const level = levelOf(size);
  const progress = count > 1 ? await startProgress("boards", count) : undefined;
  const sharesScreen = process.stdout.isTTY || !keepsStart(to);
  function* each<T>(present: (minefield: Minefield, facts: object) => T): Generator<T> {
    for (let made = 0; made < count; made++) {
      const { minefield, logic, uniform } = generateNoGuess(level, options);
      if (sharesScreen) progress?.clear();
      yield present(minefield, { logic, uniform });
      progress?.advance();
    }
  }
  try {
    await (to === "json"
      ? writeAll(each(writeJsonLine))
      : printBoards(
          each((minefield) => minefield),
          to,
        ));
  } finally {
    progress?.stop();
  }
}
