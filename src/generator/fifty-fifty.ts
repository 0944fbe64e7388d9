// Two shapes hide a guess wherever play starts, since swapping their mines (*) and safe cells (o) changes
// no number outside them. Each # is a mine or lies off the board.
//
//     #..#     #..#
//     #*o#     .*o.
//     #..#     .o*.
//              #..#
//
// About half of all expert boards hold one, and looking costs a small part of a solve.

import { FREE, type Layout, MINED } from "./layout.ts";

/** Whether the mine at `spot` is one of a sealed pair that runs `along`. */
function isPair(spots: Uint8Array, spot: number, along: number, across: number): boolean {
  const behind = spot - along;
  const beyond = spot + 2 * along;
  // Products, because a branch for each random cell would mostly be mispredicted.
  return (
    spots[behind - across] * spots[behind] * spots[behind + across] !== FREE &&
    spots[spot + along] === FREE &&
    spots[beyond - across] * spots[beyond] * spots[beyond + across] !== FREE
  );
}

/** Whether the mine at `spot` is in the top row of a sealed square, whose other column lies to its `side`. */
function isSquare(spots: Uint8Array, spot: number, side: number, down: number): boolean {
  return (
    spots[spot - side - down] * spots[spot + side + down] !== FREE &&
    spots[spot + side + down] === MINED &&
    spots[spot + side] + spots[spot + down] === FREE &&
    spots[spot + 2 * side - down] * spots[spot - side + 2 * down] * spots[spot + 2 * side + 2 * down] !== FREE
  );
}

/** Whether the layout holds either shape. If so it needs a guess from any start that is an opening. */
export function hasSealedFiftyFifty({ spots, lattice: { width } }: Layout): boolean {
  for (let spot = width; spot < spots.length - width; spot++) {
    if (spots[spot] !== MINED) continue;
    if (isPair(spots, spot, 1, width) || isPair(spots, spot, -1, width)) return true;
    if (isPair(spots, spot, width, 1) || isPair(spots, spot, -width, 1)) return true;
    if (isSquare(spots, spot, 1, width) || isSquare(spots, spot, -1, width)) return true;
  }
  return false;
}
