import type { Part } from "./part.ts";

/** Odds of e^±700 outweigh any ratio of two counts. */
const LOG_ODDS_LIMIT = 700;
const BISECTIONS = 32;
const TABLED_FACTORIALS = 1024;

const LOG_FACTORIALS = new Float64Array(TABLED_FACTORIALS);
for (let n = 2; n < TABLED_FACTORIALS; n++) LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1] + Math.log(n);

function logFactorial(n: number): number {
  if (n < TABLED_FACTORIALS) return LOG_FACTORIALS[n];
  // Stirling's series.
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
}

export function logChoose(cells: number, mines: number): number {
  return logFactorial(cells) - logFactorial(mines) - logFactorial(cells - mines);
}

export function chanceFromLogOdds(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function expectedExtra(logWays: Float64Array, logOdds: number): number {
  let peak = Number.NEGATIVE_INFINITY;
  for (let m = 0; m < logWays.length; m++) peak = Math.max(peak, logWays[m] + m * logOdds);
  let total = 0;
  let mines = 0;
  for (let m = 0; m < logWays.length; m++) {
    const weight = Math.exp(logWays[m] + m * logOdds - peak);
    total += weight;
    mines += m * weight;
  }
  return mines / total;
}

/**
 * The log of the odds for a mine at which the parts and the interior, each left to itself, would hold
 * `extra` mines on average beyond the fewest that the parts can.
 */
export function balancedLogOdds(
  parts: readonly Part[],
  ways: Float64Array,
  interior: number,
  extra: number,
): number {
  const logWays = parts.map(({ entry, least, most }) =>
    ways.slice(entry, entry + most - least + 1).map(Math.log),
  );
  let low = -LOG_ODDS_LIMIT;
  let high = LOG_ODDS_LIMIT;
  for (let i = 0; i < BISECTIONS; i++) {
    const logOdds = (low + high) / 2;
    let expected = interior * chanceFromLogOdds(logOdds);
    for (const logs of logWays) expected += expectedExtra(logs, logOdds);
    if (expected < extra) low = logOdds;
    else high = logOdds;
  }
  return (low + high) / 2;
}
