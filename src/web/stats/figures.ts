import { kindOf, type Summary } from "../store/summary.ts";

interface Figures {
  readonly played: number;
  /** The games that may set records. All the other figures are of these. */
  readonly ranked: number;
  /** The earliest first. */
  readonly wins: readonly Summary[];
  readonly streak: number;
  readonly bestStreak: number;
}

/** `games` are in order of date. */
export function figuresOf(games: readonly Summary[]): Figures {
  const ranked = games.filter(({ unranked }) => unranked.length === 0);
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of ranked) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: games.length,
    ranked: ranked.length,
    wins: ranked.filter(({ won }) => won),
    streak,
    bestStreak,
  };
}

/** The games of each kind, in their order. */
export function byKind(games: readonly Summary[]): Map<string, Summary[]> {
  const kinds = new Map<string, Summary[]>();
  for (const game of games) {
    const kind = kindOf(game);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(game);
  }
  return kinds;
}

/** The mean of each value and those just before it. */
export function movingAverage(values: readonly number[], span: number): number[] {
  let sum = 0;
  return values.map((value, at) => {
    sum += value - (values[at - span] ?? 0);
    return sum / Math.min(span, at + 1);
  });
}
