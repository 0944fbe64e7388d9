import { newRecord } from "../../src/play/index.ts";
import { field } from "../boards.ts";

const KINDS = { d: "dig", m: "mark", c: "chord", u: "undo" };

/** A record from a board and moves such as "d0,2 m1,0@2500 u": kind, x, y and, if it matters, the time. */
export function game(board, moves, start?, options = {}) {
  let time = -100;
  const played = moves
    .split(" ")
    .filter(Boolean)
    .map((text) => {
      const [, kind, x, y, at] = /^(\w)(?:(-?\d+),(-?\d+))?(?:@(\d+))?$/.exec(text);
      time = at ? Number(at) : time + 100;
      return { kind: KINDS[kind], ...(x && { x: Number(x), y: Number(y) }), time };
    });
  return newRecord(field(board, start), { moves: played, timeMs: Math.max(0, time), ...options });
}

/** The opening at the bottom shows 1 2 1 2 1, which settles the top row. */
export const ROW = "*.*.*/...../.....";
export const onRow = (moves, options?) => game(ROW, `d0,2 ${moves}`, [0, 2], options);
