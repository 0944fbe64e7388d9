import fc from "fast-check";
import { COVERED, Geometry, MINE, minefieldByChance, Random } from "../../src/core/index.ts";

/** Every layout that fits a position, as a set of mined cells, found by plain backtracking. `clues` limits the numbers heeded. */
export function layoutsOf(position, { useTotal = true, clues: heeded = undefined } = {}) {
  const geometry = Geometry.of(position);
  const { tiles } = position;
  const covered = [...tiles.keys()].filter((cell) => tiles[cell] >= COVERED);
  const mined = new Set<number>();
  const fits = (clue, decided) => {
    if (heeded && !heeded.includes(clue)) return true;
    const around = geometry.neighbours(clue).filter((cell) => tiles[cell] >= COVERED);
    const mines = around.filter((cell) => mined.has(cell)).length;
    return mines <= tiles[clue] && mines + around.filter((cell) => cell > decided).length >= tiles[clue];
  };
  const layouts = [];
  const extend = (index) => {
    if (useTotal && (mined.size > position.mines || mined.size + covered.length - index < position.mines))
      return;
    if (index === covered.length) return void layouts.push(new Set(mined));
    const cell = covered[index];
    const clues = geometry.neighbours(cell).filter((other) => tiles[other] < COVERED);
    for (const isMine of [true, false]) {
      if (isMine) mined.add(cell);
      else mined.delete(cell);
      if (clues.every((clue) => fits(clue, cell))) extend(index + 1);
    }
  };
  if ([...tiles.keys()].every((cell) => tiles[cell] >= COVERED || fits(cell, -1))) extend(0);
  return layouts;
}

/** A true position: a random board with a random share of its safe cells open. */
export function scattered(cols, rows, density, openShare, seed) {
  const random = new Random(seed);
  const field = minefieldByChance({ cols, rows }, density, { random });
  const tiles = field.tiles.map((tile) => (tile !== MINE && random.chance(openShare) ? tile : COVERED));
  return { position: { cols, rows, mines: field.mines, tiles }, field };
}

export const smallPositions = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 4 }), fc.nat(5), fc.nat(4), fc.nat())
  .map(
    ([cols, rows, dense, open, seed]) =>
      scattered(cols, rows, 0.1 + dense / 12, 0.3 + open / 10, seed).position,
  )
  .filter(({ tiles }) => tiles.filter((tile) => tile === COVERED).length <= 17);

/** For each covered cell, the chance to win by digging it and then playing perfectly, trying every order. */
export function winChances(position) {
  const geometry = Geometry.of(position);
  const covered = [...position.tiles.keys()].filter((cell) => position.tiles[cell] >= COVERED);
  const shows = layoutsOf(position).map((mined) =>
    covered.map((cell) =>
      mined.has(cell) ? -1 : geometry.neighbours(cell).filter((c) => mined.has(c)).length,
    ),
  );
  const memo = new Map();
  const winsBy = (index, set) => {
    const numbers = new Set(set.map((layout) => shows[layout][index]).filter((number) => number >= 0));
    const groups = [...numbers].map((number) => set.filter((layout) => shows[layout][index] === number));
    return groups.reduce((sum, group) => sum + (group.length < set.length ? winsIn(group) : 0), 0);
  };
  const winsIn = (set) => {
    const key = String(set);
    if (!memo.has(key)) memo.set(key, Math.max(1, ...covered.map((_, index) => winsBy(index, set))));
    return memo.get(key);
  };
  return new Map(covered.map((cell, index) => [cell, winsBy(index, [...shows.keys()]) / shows.length]));
}
