// Checks a hint with none of the solver's code: by a plain sweep over cells that tracks what each number needs.
import { expect } from "vitest";
import { FLAG, Geometry, isOpen } from "../../src/core/index.ts";

/** The covered cells of some numbers, ordered so that few numbers are half done at any time. */
function sweepOrder(cellsOf) {
  const order = new Set();
  const waiting = new Set(cellsOf);
  while (waiting.size > 0) {
    const fresh = (cells) => cells.filter((cell) => !order.has(cell)).length;
    const cost = (cells) => (fresh(cells) === cells.length ? 9 : 0) + fresh(cells);
    const next = [...waiting].reduce((best, cells) => (cost(cells) < cost(best) ? cells : best));
    waiting.delete(next);
    for (const cell of next) order.add(cell);
  }
  return [...order];
}

/** Whether some layout meets these numbers, the known cells (1 for a mine) and, with `total`, the mine total. */
export function hasLayout(position, clues, total, known) {
  const geometry = Geometry.of(position);
  const { tiles } = position;
  const isFree = (cell) => !isOpen(tiles[cell]) && !known.has(cell);
  const cellsOf = clues.map((clue) => geometry.neighbours(clue).filter(isFree));
  const needs = clues.map(
    (clue) => tiles[clue] - geometry.neighbours(clue).filter((c) => known.get(c)).length,
  );
  const rooms = cellsOf.map((cells) => cells.length);
  if (needs.some((need, i) => need < 0 || need > rooms[i])) return false;
  const order = sweepOrder(cellsOf);
  // From what the numbers still need to the mine counts that lead there, a bit for each.
  let states = new Map([[needs.join(""), 1n]]);
  for (const cell of order) {
    const touched = [...clues.keys()].filter((i) => cellsOf[i].includes(cell));
    for (const i of touched) rooms[i]--;
    const next = new Map();
    for (const [state, counts] of states) {
      for (const mine of [0, 1]) {
        let key = state;
        for (const i of touched) {
          const need = Number(state[i]) - mine;
          key = key && need >= 0 && need <= rooms[i] && key.slice(0, i) + need + key.slice(i + 1);
        }
        if (key) next.set(key, (next.get(key) ?? 0n) | (counts << BigInt(mine)));
      }
    }
    states = next;
  }
  if (!total || states.size === 0) return states.size > 0;
  const left = position.mines - [...known.values()].filter(Boolean).length;
  const elsewhere = [...tiles.keys()].filter(isFree).length - order.length;
  const counts = [...[...states.values()][0].toString(2)].reverse();
  return counts.some((bit, count) => bit === "1" && count <= left && left - count <= elsewhere);
}

const forces = (position, clues, total, known, cell, mine) =>
  !hasLayout(position, clues, total, new Map(known).set(cell, 1 - mine));

const indexer = (position) => (points) => points.map(([x, y]) => Geometry.of(position).cell(x, y));

function liveClues(position) {
  const { tiles } = position;
  const isLive = (cell) =>
    Geometry.of(position)
      .neighbours(cell)
      .some((other) => !isOpen(tiles[other]));
  return [...tiles.keys()].filter((cell) => isOpen(tiles[cell]) && isLive(cell));
}

/** Each step follows from its own numbers and earlier steps, and the last one reaches the hinted cell. */
function checkSteps(position, hint) {
  const cells = indexer(position);
  const scopes = [new Map(cells(hint.folded).map((cell) => [cell, 1]))];
  for (const step of hint.steps) {
    const clues = cells(step.clues);
    const found = [
      ...cells(step.safe).map((cell) => [cell, 0]),
      ...cells(step.mines).map((cell) => [cell, 1]),
    ];
    expect(cells(hint.clues)).toEqual(expect.arrayContaining(clues));
    expect(step.usesMineCount && !hint.usesMineCount).toBe(false);
    expect(found.length).toBeGreaterThan(0);
    if (step.rule === "suppose") scopes.push(Object.assign(new Map(scopes.at(-1)), { supposed: found }));
    expect(step.depth).toBe(scopes.length - 1);
    if (step.rule === "contradiction" || step.rule === "exhaustion") {
      const refuted = scopes.pop();
      expect(hasLayout(position, clues, step.usesMineCount, refuted), step.text).toBe(false);
      expect(found).toEqual(refuted.supposed.map(([cell, mine]) => [cell, 1 - mine]));
    } else if (step.rule !== "suppose") {
      for (const [cell, mine] of found) {
        expect(forces(position, clues, step.usesMineCount, scopes.at(-1), cell, mine), step.text).toBe(true);
      }
    }
    for (const [cell, mine] of found) scopes.at(-1).set(cell, mine);
    for (const words of [step.text, step.brief]) {
      expect(words).toMatch(/^[A-Z].*\.$/);
      expect(words).not.toMatch(
        /undefined|NaN| {2}| [,.]|\(\)|\bone (more |other |covered )?(mine|cell)s|only no\b|needs? no\b/,
      );
    }
  }
  expect(scopes).toHaveLength(1);
  expect(hint.steps.at(-1).safe).toContainEqual(hint.cell);
}

/** Sound, irreducible, told in valid steps, and taking only proved flags as given. */
export function checkProof(position, hint) {
  const cells = indexer(position);
  const [cell] = cells([hint.cell]);
  const clues = cells(hint.clues);
  const total = hint.usesMineCount;
  const proves = (some, withTotal) => forces(position, some, withTotal, new Map(), cell, 0);
  expect(isOpen(position.tiles[cell])).toBe(false);
  expect(clues.every((clue) => isOpen(position.tiles[clue]))).toBe(true);
  expect(proves(clues, total), "sound").toBe(true);
  const spare = clues.filter((clue) => proves(clues.toSpliced(clues.indexOf(clue), 1), total));
  expect(spare, "numbers to spare").toEqual([]);
  if (total) expect(proves(liveClues(position), false), "needs no total").toBe(false);
  for (const mine of cells(hint.folded)) {
    expect(position.tiles[mine]).toBe(FLAG);
    const evidence = total ? liveClues(position) : clues;
    expect(forces(position, evidence, total, new Map(), mine, 1), "a folded flag is proved").toBe(true);
  }
  expect(hint.wrongFlag).toBe(position.tiles[cell] === FLAG);
  checkSteps(position, hint);
}

/** Whether taking up to `most` numbers at a time, again and again, finds a safe cell. */
function findsSafeCell(position, most) {
  const geometry = Geometry.of(position);
  const clues = liveClues(position);
  const isNear = (a, b) => geometry.point(a).every((at, axis) => Math.abs(at - geometry.point(b)[axis]) <= 2);
  const groups = clues.flatMap((a) =>
    most === 1 ? [[a]] : clues.filter((b) => a <= b && isNear(a, b)).map((b) => [a, b]),
  );
  const known = new Map();
  for (let before = -1; known.size > before; ) {
    before = known.size;
    for (const group of groups) {
      for (const cell of group.flatMap((clue) => geometry.neighbours(clue))) {
        if (isOpen(position.tiles[cell]) || known.has(cell)) continue;
        if (forces(position, group, false, known, cell, 0)) return true;
        if (forces(position, group, false, known, cell, 1)) known.set(cell, 1);
      }
    }
  }
  return false;
}

export const KINDS = ["one number", "two numbers", "a chain", "the mine total"];

/** The simplest kind of reasoning that proves any of `safe`, the position's safe cells. */
export function simplestKind(position, safe) {
  if (findsSafeCell(position, 1)) return KINDS[0];
  if (findsSafeCell(position, 2)) return KINDS[1];
  const clues = liveClues(position);
  const needsNoTotal = (cell) => forces(position, clues, false, new Map(), cell, 0);
  return indexer(position)(safe).some(needsNoTotal) ? KINDS[2] : KINDS[3];
}

/** The hardest kind of reasoning that a hint asks of its reader. */
export function kindOf({ usesMineCount, steps }) {
  if (usesMineCount) return KINDS[3];
  return KINDS[Math.max(...steps.map(({ rule }) => ({ number: 0, overlap: 1 })[rule] ?? 2))];
}
