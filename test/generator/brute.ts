// A player that shares no code with the solver and knows no rule: it only tries every way to fill some cells.

/** By number of mines: the cells that some filling mines, and those that some leaves safe. */
function fillings(clues) {
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  const cluesOf = cells.map((cell) => clues.filter((clue) => clue.cells.includes(cell)));
  const value = new Map();
  const found = new Map();
  const fits = ({ cells: own, need }) => {
    const mines = own.filter((cell) => value.get(cell) === 1).length;
    return mines <= need && mines + own.filter((cell) => !value.has(cell)).length >= need;
  };
  (function extend(index, mines) {
    if (index === cells.length) {
      if (!found.has(mines)) found.set(mines, [new Set(), new Set()]);
      for (const [cell, mined] of value) found.get(mines)[mined].add(cell);
      return;
    }
    for (const mined of [0, 1]) {
      value.set(cells[index], mined);
      if (cluesOf[index].every(fits)) extend(index + 1, mines + mined);
    }
    value.delete(cells[index]);
  })(0, 0);
  return { cells, found };
}

/** `[cell, 0 or 1]` for each cell that is the same in every filling with an allowed number of mines. */
function certain({ cells, found }, allowed = (_mines) => true) {
  const cases = [...found].filter(([mines]) => allowed(mines)).map(([, sets]) => sets);
  return cells.flatMap((cell) =>
    [0, 1].filter((mined) => cases.every((sets) => !sets[1 - mined].has(cell))).map((mined) => [cell, mined]),
  );
}

const touch = (a, b) => a.cells.some((cell) => b.cells.includes(cell));

function certainOverall(clues, covered, minesLeft) {
  const parts = [];
  for (const left = new Set(clues); left.size > 0; ) {
    const group = new Set([[...left][0]]);
    for (const clue of group) {
      left.delete(clue);
      for (const other of left) if (touch(clue, other)) group.add(other);
    }
    parts.push(fillings([...group]));
  }
  const sums = (some) =>
    some.reduce(
      (all, { found }) => [...new Set(all.flatMap((a) => [...found.keys()].map((b) => a + b)))],
      [0],
    );
  const rest = covered.filter((cell) => !parts.some((part) => part.cells.includes(cell)));
  const fitsTotal = (mines) => mines <= minesLeft && mines + rest.length >= minesLeft;
  const inRest = sums(parts)
    .filter(fitsTotal)
    .map((mines) => minesLeft - mines);
  return [
    ...parts.flatMap((part) => {
      const others = sums(parts.filter((other) => other !== part));
      return certain(part, (mines) => others.some((sum) => fitsTotal(sum + mines)));
    }),
    ...(inRest.every((mines) => mines === 0) ? rest.map((cell) => [cell, 0]) : []),
    ...(inRest.every((mines) => mines === rest.length) ? rest.map((cell) => [cell, 1]) : []),
  ];
}

/** The grade of a minefield from its start, or undefined if it needs a guess, and the cells opened by then. */
export function replay({ geometry, tiles, mines, start }) {
  const all = [...tiles.keys()];
  const settled = new Map([[geometry.cell(...start), 0]]);
  for (let hardest = 0; ; ) {
    const opened = all.filter((cell) => settled.get(cell) === 0);
    if (opened.some((cell) => tiles[cell] > 8)) throw new Error("The replay dug a mine.");
    if (opened.length === all.length - mines) return { logic: ["simple", "pairs", "deep"][hardest], opened };
    const clues = opened
      .map((cell) => ({
        cells: geometry.neighbours(cell).filter((other) => !settled.has(other)),
        need: tiles[cell] - geometry.neighbours(cell).filter((other) => settled.get(other) === 1).length,
      }))
      .filter(({ cells }) => cells.length > 0);
    const covered = all.filter((cell) => !settled.has(cell));
    const tiers = [
      () => clues.flatMap((clue) => certain(fillings([clue]))),
      () =>
        clues.flatMap((a, i) =>
          clues.slice(i + 1).flatMap((b) => (touch(a, b) ? certain(fillings([a, b])) : [])),
        ),
      () => certainOverall(clues, covered, mines - (settled.size - opened.length)),
    ];
    const tier = tiers.findIndex(
      (find) => find().map(([cell, mined]) => settled.set(cell, mined)).length > 0,
    );
    if (tier < 0) return { logic: undefined, opened };
    hardest = Math.max(hardest, tier);
  }
}

/** Every way to choose `count` of the cells. */
export function* choices(cells, count) {
  if (count === 0) return yield [];
  for (let i = 0; i <= cells.length - count; i++) {
    for (const rest of choices(cells.slice(i + 1), count - 1)) yield [cells[i], ...rest];
  }
}
