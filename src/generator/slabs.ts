import { MAX_NEIGHBOURS } from "../core/geometry.ts";
import { type Layout, MINED } from "./layout.ts";

const RIM_NEIGHBOURS = 5;
/** Added to the number expected, so that a stray few count for little. */
const FEW = 1.5;

/**
 * How much of a layout is solid slabs: its mines with no safe neighbour, as a multiple of those in a random
 * layout of this density.
 */
export function slabRatio(layout: Layout, density: number): number {
  const { spots, lattice } = layout;
  const { cols, rows } = lattice;
  let buried = 0;
  for (let spot = 0; spot < spots.length; spot++) {
    if (spots[spot] !== MINED) continue;
    if (layout.numberAt(spot) === (layout.isOnRim(spot) ? RIM_NEIGHBOURS : MAX_NEIGHBOURS)) buried++;
  }
  const expected = cols * rows * density ** MAX_NEIGHBOURS + 2 * (cols + rows) * density ** RIM_NEIGHBOURS;
  return buried / (density * expected + FEW);
}
