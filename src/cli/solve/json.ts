import { isOpen } from "../../core/tile.ts";
import type { Hint } from "../../solver/hint/hint.ts";
import type { Analysis } from "./analysis.ts";

const hintJson = ({ cell, clues, usesMineCount, steps }: Hint) => ({ cell, clues, usesMineCount, steps });

/** The covered cells with this chance, as a list of points. */
function* pointsJson({ position: { cols, tiles }, solved }: Analysis, chance: number): Generator<string> {
  let before = "[";
  for (let cell = 0; cell < tiles.length; cell++) {
    if (solved.chances[cell] !== chance || isOpen(tiles[cell])) continue;
    yield `${before}[${cell % cols},${Math.floor(cell / cols)}]`;
    before = ",";
  }
  yield before === "[" ? "[]" : "]";
}

/** One line of JSON, in pieces, so that a large board is never held as text. `extra` adds keys. */
export function* analysisJson(analysis: Analysis, extra = {}): Generator<string> {
  const { position, solved, advice, best } = analysis;
  const { cols, rows, tiles } = position;
  const { chances, exact } = solved;
  // Most covered cells share one chance, and spelling out a fraction is slow.
  let [latest, spelled] = [0, "0"];
  yield '{"probabilities":[';
  for (let y = 0, cell = 0; y < rows; y++) {
    let row = "";
    for (const end = cell + cols; cell < end; cell++) {
      const isCovered = !isOpen(tiles[cell]);
      if (isCovered && chances[cell] !== latest) [latest, spelled] = [chances[cell], String(chances[cell])];
      row += `${isCovered ? spelled : "null"}${cell + 1 < end ? "," : ""}`;
    }
    yield `${y === 0 ? "" : ","}[${row}]`;
  }
  const hint = advice.kind === "safe" ? hintJson(advice.hint) : null;
  yield `],"exact":${exact},"safe":`;
  yield* pointsJson(analysis, 0);
  yield ',"mines":';
  yield* pointsJson(analysis, 1);
  yield `,${JSON.stringify({ best: best ?? null, hint, ...extra }).slice(1)}\n`;
}
