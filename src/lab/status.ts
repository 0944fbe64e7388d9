/** What the lab's `MineSweeper` knows about a square. */
export const Status = Object.freeze({
  /** Covered, unmarked and safe. */
  CLEAR: "CLEAR",
  /** A mine with no mark. The mine that lost the game stays MINED. */
  MINED: "MINED",
  /** A marked mine. */
  CORRECT_MARK: "CORRECT_MARK",
  /** A marked safe square. */
  BAD_MARK: "BAD_MARK",
  /** Open, and showing its count. */
  DUG: "DUG",
});

export type Status = (typeof Status)[keyof typeof Status];
