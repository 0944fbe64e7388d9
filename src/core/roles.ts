import type { Geometry } from "./geometry.ts";
import { checkMinefield, type Minefield } from "./minefield.ts";
import { MINE } from "./tile.ts";

/** What a cell is to the count of clicks. A border is a number beside a zero, which opens with it. */
const BORDER = 0;
export const ZERO = 1;
export const ISLAND = 2;
const MINED = 3;

/** Classifies each cell as `ZERO`, `BORDER`, `ISLAND` or none of them. */
export function cellRoles(minefield: Minefield): Uint8Array {
  checkMinefield(minefield);
  const { geometry, tiles } = minefield;
  const roles = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === 0) roles[cell] = ZERO;
    else if (tiles[cell] === MINE) roles[cell] = MINED;
    else {
      const steps = geometry.steps(cell);
      let i = 0;
      while (i < steps.length && tiles[cell + steps[i]] !== 0) i++;
      roles[cell] = i === steps.length ? ISLAND : BORDER;
    }
  }
  return roles;
}

/** Calls `visit` for each group of touching cells with one role. Its cells are valid during that call. */
export function forEachGroup(
  geometry: Geometry,
  roles: Uint8Array,
  role: number,
  visit: (cells: Int32Array) => void,
): void {
  const seen = new Uint8Array(roles.length);
  const queue = new Int32Array(roles.length);
  for (let first = 0; first < roles.length; first++) {
    if (roles[first] !== role || seen[first]) continue;
    seen[first] = 1;
    queue[0] = first;
    let length = 1;
    for (let next = 0; next < length; next++) {
      const cell = queue[next];
      const steps = geometry.steps(cell);
      for (let i = 0; i < steps.length; i++) {
        const other = cell + steps[i];
        if (roles[other] !== role || seen[other]) continue;
        seen[other] = 1;
        queue[length++] = other;
      }
    }
    visit(queue.subarray(0, length));
  }
}
