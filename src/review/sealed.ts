// Some guesses cannot be avoided by waiting, since no number that may yet show could tell their cases apart.
// Good players take these at once, and that is no mistake.
import { isOpen, MINE } from "../core/tile.ts";
import type { Counter } from "../solver/count/counter.ts";
import { type Knowledge, UNKNOWN, WALL } from "../solver/knowledge.ts";

const ROUNDING = 1e-9;

const around = ({ lattice }: Knowledge, spot: number): number[] =>
  Array.from(lattice.steps, (step) => spot + step);

/** The spots beside `spot` that show a number, or may come to. */
function witnesses(known: Knowledge, spot: number): number[] {
  return around(known, spot).filter((other) => known.state[other] !== MINE && known.state[other] !== WALL);
}

/** Whether the spot shares one mine with another, and whatever sees either sees both. */
function isInBlindPair(known: Knowledge, spot: number): boolean {
  const own = witnesses(known, spot);
  return own.some((clue) => {
    if (!known.isClue(clue) || known.need[clue] !== 1) return false;
    const others = around(known, clue).filter((other) => other !== spot && known.state[other] === UNKNOWN);
    if (others.length !== 1) return false;
    const theirs = witnesses(known, others[0]).filter((other) => other !== spot);
    return String(own.filter((other) => other !== others[0])) === String(theirs);
  });
}

/** Whether the spot is the safest of a part with a fixed number of mines, which touches nothing yet to open. */
function isInClosedPart(known: Knowledge, { parts, cells, risk }: Counter, spot: number): boolean {
  const place = cells.indexOf(spot);
  const part = parts.find(({ firstCell, endCell }) => place >= firstCell && place < endCell);
  if (!part || part.least !== part.most) return false;
  const members = new Set(cells.slice(part.firstCell, part.endCell));
  const isInside = (other: number) => members.has(other) || isOpen(known.state[other]);
  return [...members].every(
    (member) => risk[member] > risk[spot] - ROUNDING && witnesses(known, member).every(isInside),
  );
}

/** Whether nothing dug elsewhere could ever settle an unknown spot. The counter must be up to date. */
export function isSealed(known: Knowledge, counter: Counter, spot: number): boolean {
  return isInBlindPair(known, spot) || isInClosedPart(known, counter, spot);
}
