import { checkOptions } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { type BoardMeasures, measureBoard, solvedBbbv } from "../core/measures.ts";
import { humanZini, zini } from "../core/zini.ts";
import { checkRecord, type GameRecord } from "../play/record.ts";
import { SECOND_MS } from "../play/words.ts";
import { Judge } from "./judge.ts";
import { notBegun } from "./phrases.ts";
import { type Cause, summarise } from "./summary.ts";
import { isGamble, type ReviewedMove, type Verdict } from "./verdict.ts";

const HESITATIONS = 3;
/** A shorter wait is the hand moving, not the player thinking. */
const SHORTEST_HESITATION_MS = 500;

/** A wait between two moves that changed the board. */
export interface Hesitation {
  readonly ms: number;
  /** The move that ended it. */
  readonly before: ReviewedMove;
}

/** All that can be said of a game. It is plain data, so it can be cloned and written as JSON. */
export interface Review extends Level, BoardMeasures {
  readonly result: "won" | "lost" | "unfinished";
  readonly timeMs: number;
  readonly zini: number;
  readonly humanZini: number;
  /** Left, right and double clicks, and their sum. Wasted and undone ones count. */
  readonly left: number;
  readonly right: number;
  readonly chords: number;
  readonly clicks: number;
  /** The part of the 3BV that was done, which is all of it in a win. */
  readonly solvedBbbv: number;
  /** Solved 3BV a second, or null where no time passed. */
  readonly bbbvPerSecond: number | null;
  /** Solved 3BV a click, or null where there was no click. */
  readonly ioe: number | null;
  /** The chance of surviving all the risks taken, a fatal one included. */
  readonly survival: number;
  /** False where some risk is an estimate. */
  readonly exact: boolean;
  /** How many clicks got each verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** The longest waits, longest first. */
  readonly hesitations: readonly Hesitation[];
  /** What lost the game, or null. */
  readonly cause: Cause | null;
  /** One sentence on how the game went: for a loss, whether it was bad luck or a mistake. */
  readonly summary: string;
  /** Every click in order, undone ones too. */
  readonly moves: readonly ReviewedMove[];
}

export interface ReviewOptions {
  /** Whether every guess gets its `hint` or `best`, or only the one that lost the game. Default true. */
  explain?: boolean;
}

function longestHesitations(moves: readonly ReviewedMove[]): Hesitation[] {
  const waits: Hesitation[] = [];
  let since = 0;
  for (const move of moves) {
    if (move.verdict === "wasted") continue;
    if (move.time - since >= SHORTEST_HESITATION_MS) waits.push({ ms: move.time - since, before: move });
    since = Math.max(since, move.time);
  }
  return waits.sort((a, b) => b.ms - a.ms).slice(0, HESITATIONS);
}

function tally(moves: readonly ReviewedMove[]) {
  const kinds = { dig: 0, mark: 0, chord: 0 };
  const verdicts: Record<Verdict, number> = {
    start: 0,
    safe: 0,
    "forced-guess": 0,
    "needless-guess": 0,
    "provable-mine": 0,
    mark: 0,
    "wrong-flag": 0,
    wasted: 0,
  };
  for (const { kind, verdict } of moves) {
    kinds[kind]++;
    verdicts[verdict]++;
  }
  return { left: kinds.dig, right: kinds.mark, chords: kinds.chord, clicks: moves.length, verdicts };
}

/**
 * Reviews a game, finished or not. Each dig and chord is judged from what the screen showed at that moment.
 * Throws a MinesweeperError for a game whose mines were never laid.
 */
export function reviewGame(record: GameRecord, options: ReviewOptions = {}): Review {
  checkRecord(record);
  checkOptions(options, ["explain"]);
  const { explain = true } = options;
  const { cols, rows, mines, minefield, timeMs } = record;
  if (!minefield) throw notBegun();
  const judge = new Judge(record, minefield, explain);
  const moves = judge.judgeAll();
  const { state, position } = judge.game;
  const result = state === "playing" ? "unfinished" : state;
  const solved = solvedBbbv(minefield, position);
  const gambles = moves.filter(isGamble);
  return {
    cols,
    rows,
    mines,
    result,
    timeMs,
    ...measureBoard(minefield),
    zini: zini(minefield),
    humanZini: humanZini(minefield),
    ...tally(moves),
    solvedBbbv: solved,
    bbbvPerSecond: timeMs > 0 ? (solved * SECOND_MS) / timeMs : null,
    ioe: moves.length > 0 ? solved / moves.length : null,
    survival: gambles.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: gambles.every(({ exact }) => exact),
    hesitations: longestHesitations(moves),
    ...summarise(result, gambles),
    moves,
  };
}
