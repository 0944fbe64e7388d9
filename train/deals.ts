import { LEVELS, type Level } from "../src/core/level.ts";
import type { Random } from "../src/core/random.ts";
import type { Net } from "../src/solver/guess/net.ts";
import { Table } from "./table.ts";

/** Mostly expert, with enough of other sizes and densities for the networks to carry over. */
const MIX: readonly { level: Level; percent: number }[] = [
  { level: LEVELS.expert, percent: 56 },
  { level: LEVELS.intermediate, percent: 20 },
  { level: LEVELS.beginner, percent: 14 },
  { level: { cols: 16, rows: 16, mines: 60 }, percent: 4 },
  { level: { cols: 9, rows: 9, mines: 20 }, percent: 5 },
  { level: { cols: 40, rows: 30, mines: 240 }, percent: 1 },
];
const OPENING_SHARE = 0.3;

/** Deals boards of the mix without end. */
export function* deals(glance: Net, critic: Net, random: Random): Generator<Table, never> {
  const tables = MIX.flatMap(({ level, percent }) =>
    new Array<Table>(percent).fill(new Table(level, glance, critic)),
  );
  for (;;) {
    const table = tables[random.below(tables.length)];
    table.deal(random.chance(OPENING_SHARE) ? "opening" : "safe", random);
    yield table;
  }
}
