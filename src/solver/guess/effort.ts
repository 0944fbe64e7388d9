/** How hard to think about a guess. */
export interface Effort {
  /** The most cells to look ahead from, and how far below the best they may score at a glance. */
  readonly candidates: number;
  readonly margin: number;
  /** The most layouts of an endgame to search, the words that a search may read, and its guesses in each state. */
  readonly layouts: number;
  readonly work: number;
  readonly breadth: number;
  /** Whether to search everything even where a 50/50 already settles the move. */
  readonly wantsWinChance: boolean;
}

export const FAST: Effort = {
  candidates: 1,
  margin: 0.01,
  layouts: 60,
  work: 100_000,
  breadth: 3,
  wantsWinChance: false,
};
export const STRONG: Effort = {
  candidates: 8,
  margin: 0.05,
  layouts: 1000,
  work: 5_000_000,
  breadth: 4,
  wantsWinChance: false,
};
export const EXACT: Effort = {
  ...STRONG,
  layouts: 20_000,
  work: 200_000_000,
  breadth: Number.POSITIVE_INFINITY,
  wantsWinChance: true,
};
export const ROLLOUT: Effort = {
  candidates: 1,
  margin: 0,
  layouts: 60,
  work: 100_000,
  breadth: 3,
  wantsWinChance: false,
};
export const ADVICE: Effort = {
  ...STRONG,
  layouts: 200,
  work: 500_000,
  breadth: Number.POSITIVE_INFINITY,
  wantsWinChance: true,
};
