/** How hard to think about a guess. The figures were tuned for wins against time, on expert. */
export interface Effort {
  /** The most cells to look ahead from. */
  readonly candidates: number;
  /**
   * For one guess ahead, then two: how far a cell may lie behind the best and still be looked at, as a share
   * of the chance to win.
   */
  readonly margins: readonly number[];
  /** The most layouts of an endgame to search, and the most guesses to try in each of its later states. */
  readonly layouts: number;
  readonly breadth: number;
  /** The most layouts to search roughly: from the candidates alone, with the safest guess ever after. */
  readonly roughLayouts: number;
  /** The words that a search may read before it gives up. */
  readonly work: number;
  /** Whether to search everything even where a 50/50 already settles the move. */
  readonly wantsWinChance: boolean;
}

export const FAST: Effort = {
  candidates: 1,
  margins: [],
  layouts: 60,
  breadth: 3,
  roughLayouts: 0,
  work: 100_000,
  wantsWinChance: false,
};

export const STRONG: Effort = {
  candidates: 8,
  margins: [0.05, 0.015],
  layouts: 1000,
  breadth: 4,
  roughLayouts: 20_000,
  work: 20_000_000,
  wantsWinChance: false,
};

/** The strong strategy within the time of a hint. A review may ask for hundreds of these. */
export const ADVICE: Effort = {
  ...STRONG,
  margins: STRONG.margins.slice(0, 1),
  layouts: 200,
  breadth: Number.POSITIVE_INFINITY,
  roughLayouts: 0,
  work: 500_000,
};

/** The strong strategy on demand, with an endgame's exact chance to win. */
export const EXACT: Effort = {
  ...STRONG,
  layouts: 20_000,
  breadth: Number.POSITIVE_INFINITY,
  roughLayouts: 0,
  work: 200_000_000,
  wantsWinChance: true,
};
