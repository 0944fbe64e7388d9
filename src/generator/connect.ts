// No number tells of a pocket that mines seal off, and no flip beside a number can open it. So repair keeps every
// safe cell joined to the start by a path of safe cells.

import { DIRECTIONS, lowestBit } from "../solver/masks.ts";
import { FREE, type Layout, MINED } from "./layout.ts";
import type { Playthrough } from "./playthrough.ts";
import { WORK } from "./work.ts";

/** How many steps to search for another way round a new mine. */
const LONGEST_DETOUR = 3;

/** Takes away the mines between each pocket and the start. Returns how many it took. */
export function connect({ spots, lattice }: Layout, start: number): number {
  const { steps } = lattice;
  const [startX, startY] = lattice.point(start);
  const reached = new Uint8Array(spots.length);
  const flood = (from: number): void => {
    const waiting = [from];
    reached[from] = 1;
    for (let spot = waiting.pop(); spot !== undefined; spot = waiting.pop()) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = spot + steps[direction];
        if ((spots[next] | reached[next]) !== FREE) continue;
        reached[next] = 1;
        waiting.push(next);
      }
    }
  };
  let taken = 0;
  flood(start);
  for (let pocket = 0; pocket < spots.length; pocket++) {
    if (spots[pocket] !== FREE || reached[pocket]) continue;
    for (let spot = pocket; !reached[spot]; ) {
      if (spots[spot] === MINED) taken++;
      spots[spot] = FREE;
      const [x, y] = lattice.point(spot);
      spot = lattice.spotAt(x + Math.sign(startX - x), y + Math.sign(startY - y));
    }
    flood(pocket);
  }
  return taken;
}

function reachesNumber(play: Playthrough, spot: number, avoided: number, stepsLeft: number): boolean {
  const { known, layout } = play;
  play.work += WORK.detourStep;
  if (known.cluesAround[spot] !== 0) return true;
  for (let mask = stepsLeft > 0 ? known.unknownAround[spot] : 0; mask !== 0; mask &= mask - 1) {
    const next = spot + layout.lattice.steps[lowestBit(mask)];
    if (next === avoided || layout.spots[next] !== FREE) continue;
    if (reachesNumber(play, next, avoided, stepsLeft - 1)) return true;
  }
  return false;
}

/** Whether a mine at a covered spot might cut a safe cell off from the open ones. */
export function sealsOff(play: Playthrough, spot: number): boolean {
  const { known, layout } = play;
  for (let mask = known.unknownAround[spot]; mask !== 0; mask &= mask - 1) {
    const next = spot + layout.lattice.steps[lowestBit(mask)];
    if (layout.spots[next] === FREE && !reachesNumber(play, next, spot, LONGEST_DETOUR)) return true;
  }
  return false;
}
