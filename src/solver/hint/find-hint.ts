// The solver says which cells are safe; this folder finds the reason that is easiest to follow.
// `leads` gathers cells with more than enough evidence, `proof` cuts that down and orders it into steps,
// and `narrate` puts the steps into words.

import { checkOptions } from "../../core/errors.ts";
import { Geometry } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { FLAG, isOpen } from "../../core/tile.ts";
import { type MineProbabilities, mineProbabilities } from "../probabilities.ts";
import { cellsOf } from "./groups.ts";
import type { Hint, HintOptions } from "./hint.ts";
import { hardLeads, type Lead, plainLeads } from "./leads.ts";
import { narrate } from "./narrate.ts";
import { Notes } from "./notes.ts";
import { type Proof, prove } from "./proof.ts";
import { cluesOf, effortOf } from "./step.ts";

/** Leads worked into full proofs, of which the easiest is shown. More rarely finds an easier one. */
const USUAL_LEADS = 5;
/** A flag that a proof treats as any covered cell makes its reader stop and wonder. */
const IGNORED_FLAG_EFFORT = 0.4;

const isDirect = ({ steps }: Proof) => steps.every((step) => step.rule !== "suppose");

/** The lowest rank is shown: a wrong flag before all else, then the least effort, then the fewest numbers. */
function rankOf(notes: Notes, proof: Proof): number[] {
  const { cell, steps, folded, evidence } = proof;
  const isFlagged = (each: number) => notes.position.tiles[each] === FLAG;
  const read = cellsOf(notes, evidence.total ? [] : cluesOf(steps));
  const ignored = [...read].filter((each) => isFlagged(each) && !folded.includes(each));
  const effort = effortOf(steps) + IGNORED_FLAG_EFFORT * ignored.length;
  return [Number(!isFlagged(cell)), Number(!isDirect(proof)), effort, [...evidence.clues].length];
}

/** Cutting evidence down can turn a direct argument into a supposition, so spare leads wait for that case. */
function easiestProof(notes: Notes, leads: readonly Lead[], chances: Float64Array): Proof | undefined {
  let best: { proof: Proof; rank: number[] } | undefined;
  for (const [index, lead] of leads.entries()) {
    // Proofs by the mine total take in most of the board, and are much alike.
    if ((index >= USUAL_LEADS || lead.evidence.total) && best && isDirect(best.proof)) break;
    const proof = prove(notes, lead, chances);
    const rank = rankOf(notes, proof);
    const difference = best?.rank.map((value, i) => rank[i] - value).find(Boolean) ?? 0;
    if (!best || difference < 0) best = { proof, rank };
  }
  return best?.proof;
}

function safeCells({ tiles }: Position, chances: Float64Array): number[] {
  const safe: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++)
    if (chances[cell] === 0 && !isOpen(tiles[cell])) safe.push(cell);
  return safe;
}

/** `findHint` for a caller that has solved the position already. */
export function hintFrom(
  position: Position,
  solved: MineProbabilities,
  options: HintOptions = {},
): Hint | null {
  const { tiles } = position;
  const geometry = Geometry.of(position);
  const target = options.cell === undefined ? undefined : geometry.cellAt(options.cell);
  const allSafe = safeCells(position, solved.chances);
  const safe = target === undefined ? allSafe : allSafe.filter((cell) => cell === target);
  if ((solved.exact && safe.length === 0) || (target !== undefined && isOpen(tiles[target]))) return null;

  const notes = new Notes(position);
  let leads = plainLeads(notes, target);
  if (leads.length === 0 && safe.length > 0) leads = hardLeads(notes, safe);
  notes.undoTo(0);
  const proof = easiestProof(notes, leads, solved.chances);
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

/**
 * Names the safe cell that takes the simplest reasoning, and proves it in steps. Returns null where no cell
 * is provably safe. Throws a MinesweeperError for an impossible position.
 */
export function findHint(position: Position, options: HintOptions = {}): Hint | null {
  checkOptions(options, ["cell"]);
  return hintFrom(position, mineProbabilities(position), options);
}
