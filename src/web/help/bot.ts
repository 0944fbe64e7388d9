// The bot playing the game on the page, at a pace that can be followed. It sees only the position.
import { effect, signal } from "@preact/signals";
import type { Point } from "../../core/geometry.ts";
import type { Session } from "../../play/session.ts";
import { counted } from "../../play/words.ts";
import { formatPercent } from "../../solver/hint/percent.ts";
import { isOver, session } from "../game/current.ts";
import { newGame } from "../game/starting.ts";
import { complain } from "../ui/notices.ts";
import { solverLane } from "../worker/lane.ts";
import { closeHint } from "./hint.ts";
import { dig, flag, needsDig, needsFlag } from "./moves.ts";

/** The wait after each move, in milliseconds. */
const PACES = { slow: 600, steady: 110, fast: 0 } as const;
/** A guess is held for this many moves' time, so that its risk can be read. */
const GUESS_BEATS = 10;
const IDLE_MS = 100;
/** Even at full speed the bot lets input and frames through this often. */
const LONGEST_STRETCH_MS = 8;

export type Pace = keyof typeof PACES;

export const isWatching = signal(false);
export const pace = signal<Pace>("steady");
export const botThought = signal("");
export const botSpotlight = signal<Point | undefined>(undefined);

let restedAt = 0;

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Waits for so many moves' time, and then for as long as the game cannot be played. */
async function wait(game: Session, beats: number, stop: AbortSignal): Promise<void> {
  if (pace.peek() !== "fast" || performance.now() - restedAt > LONGEST_STRETCH_MS) {
    await sleep(PACES[pace.peek()] * beats);
    restedAt = performance.now();
  }
  while (!stop.aborted && (game.phase === "paused" || game.phase === "laying")) await sleep(IDLE_MS);
}

async function playTurn(game: Session, stop: AbortSignal): Promise<void> {
  const { position, minefield } = game.game;
  const turn = game.start
    ? { digs: [game.start], mines: [], risk: 0 }
    : await solverLane.run((jobs) => jobs.botTurn(position), stop);
  if (!turn) return;
  const isGuess = turn.risk > 0 && minefield !== undefined;
  botThought.value = isGuess
    ? `Guessing, with a ${formatPercent(turn.risk)} chance of a mine.`
    : `${counted(turn.digs.length, "cell")} known to be safe.`;
  const show = async (cell: Point, beats: number, move: typeof dig) => {
    if (stop.aborted) return;
    if (pace.peek() !== "fast") botSpotlight.value = cell;
    await wait(game, beats, stop);
    if (!stop.aborted) move(game, cell);
  };
  for (const cell of turn.mines) if (needsFlag(game, cell)) await show(cell, 1, flag);
  for (const cell of turn.digs) if (needsDig(game, cell)) await show(cell, isGuess ? GUESS_BEATS : 1, dig);
  await wait(game, 0, stop);
}

async function play(game: Session, stop: AbortSignal): Promise<void> {
  game.noteHelp();
  game.resume();
  do await playTurn(game, stop);
  while (!stop.aborted && !game.layError);
  if (!stop.aborted) stopBot();
}

export function stopBot(): void {
  isWatching.value = false;
}

/** The bot takes over the game, or a new one if that is over. */
export function startBot(): void {
  if (isOver.value) newGame();
  closeHint();
  isWatching.value = true;
}

export function toggleBot(): void {
  if (isWatching.peek()) stopBot();
  else startBot();
}

effect(() => {
  session.value;
  isOver.value;
  stopBot();
});

effect(() => {
  if (!isWatching.value) return undefined;
  const watching = new AbortController();
  botThought.value = "Looking at the board.";
  queueMicrotask(() =>
    play(session.peek(), watching.signal).catch((error) => {
      complain(error);
      stopBot();
    }),
  );
  return () => {
    watching.abort();
    botSpotlight.value = undefined;
  };
});
