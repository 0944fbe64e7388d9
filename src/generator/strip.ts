// Boards one or two cells wide have so few no-guess layouts that they are drawn directly, each equally likely.
//
// Two cells side by side across such a strip touch the same numbers, so they must be alike: the strip is a
// line of slices, each all mines or all safe. No number sees past a mined slice, which leaves only the mine
// total to speak of the rest. So either the mined slices fill both ends (a simple board), or there is just one
// on each side of the start, or one in all, and everything beyond is safe (a deep one).

import type { Random } from "../core/random.ts";
import { MINED } from "./layout.ts";
import type { Playthrough } from "./playthrough.ts";
import { impossible, type Request } from "./request.ts";

export const WIDEST_STRIP = 2;

/** The slices on each side of the opening, and how many of all are mined. */
interface Line {
  readonly before: number;
  readonly after: number;
  readonly mined: number;
}

function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i);
}

/** A long strip has more layouts than one draw can tell apart. */
function drawBelow(limit: number, random: Random): number {
  const side = Math.ceil(Math.sqrt(limit));
  const value = random.below(side) * side + random.below(side);
  return value < limit ? value : drawBelow(limit, random);
}

// These number the layouts of each kind. Slices count from 0, leaving out those of the opening.

function countPacked({ before, after, mined }: Line): number {
  return Math.min(mined, before) - Math.max(0, mined - after) + 1;
}

function packed({ before, after, mined }: Line, index: number): number[] {
  const first = Math.max(0, mined - after) + index;
  return [...range(0, first), ...range(before + after - (mined - first), mined - first)];
}

/** Leaves out the layouts with every mine at an end, which are packed ones. */
function countLone({ before, after, mined }: Line): number {
  if (mined === 1) return Math.max(0, before - 1) + Math.max(0, after - 1);
  return mined === 2 ? Math.max(0, before * after - 1) : 0;
}

function lone({ before, after, mined }: Line, index: number): number[] {
  if (mined === 1) return [index + Math.min(1, before)];
  return [Math.floor((index + 1) / after), before + after - 1 - ((index + 1) % after)];
}

/** Lays a no-guess strip whose start is an opening in `play`. Throws if there is none. */
export function layStrip(play: Playthrough, request: Request): void {
  const { cols, rows, mines, start, logic, random } = request;
  const lying = cols >= rows;
  const [length, width, place] = lying ? [cols, rows, start[0]] : [rows, cols, start[1]];
  if (mines % width !== 0) {
    throw impossible(request, "on a board two cells wide, mines must lie in pairs. Ask for an even number.");
  }
  const line = {
    before: Math.max(0, place - 1),
    after: Math.max(0, length - place - 2),
    mined: mines / width,
  };
  const simple = (logic ?? "simple") === "simple" ? countPacked(line) : 0;
  const deep = (logic ?? "deep") === "deep" ? countLone(line) : 0;
  if (simple + deep === 0) {
    throw impossible(request, 'this board is too narrow for that logic. Ask for "simple" or a wider board.');
  }
  const index = drawBelow(simple + deep, random);
  const { layout } = play;
  layout.scatter(0, [], random);
  for (const slice of index < simple ? packed(line, index) : lone(line, index - simple)) {
    const along = slice < line.before ? slice : slice + length - line.before - line.after;
    for (let across = 0; across < width; across++) {
      layout.spots[lying ? layout.lattice.spotAt(along, across) : layout.lattice.spotAt(across, along)] =
        MINED;
    }
  }
}
