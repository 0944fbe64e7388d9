import { SECOND_MS } from "./words.ts";

/** The normal distribution holds 95% of its weight within this many standard deviations. */
const Z = 1.959963984540054;

export type Interval = readonly [low: number, high: number];

export interface WinRate {
  readonly wins: number;
  /** From 0 to 1, and 0 where no game was played. */
  readonly winRate: number;
  /** The 95% Wilson interval of the rate. */
  readonly interval: Interval;
}

/** How a second bot did on the same boards. */
export interface RivalResult extends WinRate {
  /** The bot's rate minus the rival's. */
  readonly difference: number;
  /** The 95% interval of the difference. If it holds 0, these games do not show which is better. */
  readonly differenceInterval: Interval;
}

export interface SimulationResult extends WinRate {
  readonly games: number;
  readonly seconds: number;
  readonly rival?: RivalResult;
}

/** Counts of games. They are plain data, and those of separate runs add up. */
export interface Score {
  games: number;
  wins: number;
  rivalWins: number;
  bothWon: number;
}

export function emptyScore(): Score {
  return { games: 0, wins: 0, rivalWins: 0, bothWon: 0 };
}

export function addScore(total: Score, more: Score): void {
  total.games += more.games;
  total.wins += more.wins;
  total.rivalWins += more.rivalWins;
  total.bothWon += more.bothWon;
}

function winRateOf(wins: number, games: number): WinRate {
  if (games === 0) return { wins, winRate: 0, interval: [0, 1] };
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const interval: Interval = [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach];
  return { wins, winRate: wins / games, interval };
}

/**
 * Only the boards that just one bot won say which is better, so this is far narrower than the two rates'
 * own intervals. Adding one such board to each side (Bonett and Price) keeps it honest when they are few.
 */
function pairedInterval({ games, wins, rivalWins, bothWon }: Score): Interval {
  const boards = games + 2;
  const ahead = (wins - bothWon + 1) / boards;
  const behind = (rivalWins - bothWon + 1) / boards;
  const centre = ahead - behind;
  const reach = Z * Math.sqrt((ahead + behind - centre ** 2) / boards);
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}

export function resultOf(score: Score, ms: number, hasRival: boolean): SimulationResult {
  const { games, wins, rivalWins } = score;
  const result = { games, ...winRateOf(wins, games), seconds: ms / SECOND_MS };
  if (!hasRival) return result;
  const difference = games && (wins - rivalWins) / games;
  const rival = { ...winRateOf(rivalWins, games), difference, differenceInterval: pairedInterval(score) };
  return { ...result, rival };
}
