import { Geometry } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { FLAG, isOpen } from "../../core/tile.ts";
import { mineProbabilities } from "../probabilities.ts";
import type { Hint, HintOptions } from "./hint.ts";
import { hardLeads, plainLeads } from "./leads.ts";
import { narrate } from "./narrate.ts";
import { Notes } from "./notes.ts";
import { type Proof, prove } from "./proof.ts";
import { effortOf } from "./step.ts";

function easiestProof(notes: Notes, safe: readonly number[], target: number | undefined): Proof | undefined {
  let leads = plainLeads(notes, target);
  if (leads.length === 0 && safe.length > 0) leads = hardLeads(notes, safe);
  notes.undoTo(0);
  const isFlagged = ({ cell }: Proof) => Number(notes.position.tiles[cell] === FLAG);
  return leads
    .map((lead) => prove(notes, lead))
    .sort(
      (a, b) =>
        isFlagged(b) - isFlagged(a) ||
        effortOf(a.steps) - effortOf(b.steps) ||
        a.evidence.clues.size - b.evidence.clues.size,
    )[0];
}

/**
 * Names the safe cell that takes the simplest reasoning, and proves it in steps. Returns null where no cell
 * is provably safe. Throws a MinesweeperError for an impossible position.
 */
export function findHint(position: Position, options: HintOptions = {}): Hint | null {
  const solved = mineProbabilities(position);
  const { tiles } = position;
  const geometry = Geometry.of(position);
  const target = options.cell && geometry.cell(options.cell[0], options.cell[1]);
  const allSafe = solved.safe.map(([x, y]) => geometry.cell(x, y));
  const safe = target === undefined ? allSafe : allSafe.filter((cell) => cell === target);
  if ((solved.exact && safe.length === 0) || (target !== undefined && isOpen(tiles[target]))) return null;

  const notes = new Notes(position);
  const proof = easiestProof(notes, safe, target);
  if (!proof) return null;
  const { cell, evidence, folded } = proof;
  const otherWrongFlags = allSafe.filter((other) => tiles[other] === FLAG && other !== cell);
  const points = (cells: Iterable<number>) => Array.from(cells, (each) => geometry.point(each));
  return {
    cell: geometry.point(cell),
    clues: points(evidence.clues),
    usesMineCount: evidence.total,
    steps: narrate(notes, proof, otherWrongFlags),
    folded: points(folded),
    wrongFlag: tiles[cell] === FLAG,
    otherWrongFlags: points(otherWrongFlags),
  };
}
