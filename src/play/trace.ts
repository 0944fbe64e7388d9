import type { Minefield } from "../core/minefield.ts";
import { Mouse, type MouseKind } from "./mouse.ts";
import { applyMove, type Move, timed } from "./move.ts";
import {
  type GameRecord,
  newRecord,
  type RecordOptions,
  startGame,
  type Trace,
  type TraceEvent,
} from "./record.ts";

/** The classic game's cell, which most replay formats assume. */
export const CLASSIC_CELL_SIZE = 16;
/** Fifty positions a second look smooth. */
const MOTION_INTERVAL_MS = 20;
/** Past this many events only the buttons are traced, so that a game of hours stays quick to save. */
const MOTION_LIMIT = 30_000;

/** Collects the trace of a live game. */
export class Tracer {
  private readonly cellSize: number;
  private readonly events: TraceEvent[];

  constructor(earlier?: Trace) {
    this.cellSize = earlier?.cellSize ?? CLASSIC_CELL_SIZE;
    this.events = earlier?.events.slice() ?? [];
  }

  get trace(): Trace | undefined {
    return this.events.length > 0 ? { cellSize: this.cellSize, events: this.events.slice() } : undefined;
  }

  /** `x` and `y` are in cells, with fractions. */
  add(kind: MouseKind, x: number, y: number, time: number): void {
    const { events, cellSize } = this;
    const tooSoon = time < (events.at(-1)?.time ?? 0) + MOTION_INTERVAL_MS;
    if (kind === "mv" && (tooSoon || events.length >= MOTION_LIMIT)) return;
    events.push({ kind, time, px: Math.floor(x * cellSize), py: Math.floor(y * cellSize) });
  }
}

/**
 * Plays another program's mouse events on a minefield. Events after a win or loss are dropped, and times
 * are shifted so that the first dig is at 0, which makes earlier ones negative.
 */
export function recordFromTrace(minefield: Minefield, trace: Trace, options: RecordOptions = {}): GameRecord {
  const record = newRecord(minefield, { leftChord: false, ...options });
  const game = startGame(record);
  const mouse = new Mouse(game, record.leftChord);
  const { cellSize } = trace;
  const moves: Move[] = [];
  let firstDig: number | undefined;
  let used = 0;
  while (used < trace.events.length && game.state === "playing") {
    const { kind, time, px, py } = trace.events[used++];
    const action = mouse.handle(kind, Math.floor(px / cellSize), Math.floor(py / cellSize));
    if (!action) continue;
    moves.push(timed(action, time));
    if (applyMove(game, action) && action.kind === "dig") firstDig ??= time;
  }
  const end = trace.events[used - 1]?.time ?? 0;
  const zero = firstDig ?? end;
  const events = trace.events.slice(0, used);
  return {
    ...record,
    moves: moves.map((move) => timed(move, move.time - zero)),
    timeMs: Math.max(0, end - zero),
    trace: {
      cellSize,
      events: zero ? events.map(({ kind, time, px, py }) => ({ kind, time: time - zero, px, py })) : events,
    },
  };
}
