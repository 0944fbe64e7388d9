import type { Minefield } from "../../core/minefield.ts";
import type { MouseKind } from "../../play/mouse.ts";
import { isCellMove, type Move } from "../../play/move.ts";
import { type GameRecord, survivingMoves, type Trace, type TraceEvent } from "../../play/record.ts";
import { CLASSIC_CELL_SIZE, recordFromTrace } from "../../play/trace.ts";

/** The middle button chords in every program, whatever its settings. */
const GESTURES: Readonly<Record<string, readonly MouseKind[]>> = {
  dig: ["lc", "lr"],
  mark: ["rc", "rr"],
  chord: ["mc", "mr"],
  "switch-question-marks": ["mt"],
};

/** Spells out the two kinds of event that RawVF lacks. */
function inRawvfKinds({ cellSize, events }: Trace): Trace {
  let left = false;
  const kindsFor = ({ kind }: TraceEvent): readonly MouseKind[] => {
    const wasLeft = left;
    left = kind === "lc" || kind === "sc" || kind === "cc" || (left && kind !== "lr");
    if (kind === "cc") return wasLeft ? ["rc"] : ["lc"];
    return kind === "pf" ? GESTURES.mark : [kind];
  };
  return { cellSize, events: events.flatMap((event) => kindsFor(event).map((kind) => ({ ...event, kind }))) };
}

/** A gesture for each move, along the path that the pointer took, if it is known. */
function actOut(moves: readonly Move[], { cellSize, events: path }: Trace): Trace {
  const events: TraceEvent[] = [];
  const within = (pixel: number, cell: number) =>
    Math.floor(pixel / cellSize) === cell ? pixel : cell * cellSize + (cellSize >> 1);
  let next = 0;
  let px = -1;
  let py = -1;
  for (const move of moves) {
    const { time } = move;
    for (; next < path.length && path[next].time <= time; next++) {
      ({ px, py } = path[next]);
      events.push({ ...path[next], kind: "mv" });
    }
    if (isCellMove(move)) [px, py] = [within(px, move.x), within(py, move.y)];
    for (const kind of GESTURES[move.kind]) events.push({ kind, time, px, py });
  }
  return { cellSize, events };
}

function isSameMove(a: Move, b: Move): boolean {
  return a.kind === b.kind && (!isCellMove(a) || (isCellMove(b) && a.x === b.x && a.y === b.y));
}

/**
 * Mouse events that play the moves which survive undo. The record's own trace serves where it does just
 * that. Where keys, taps or undo had a part, the moves are acted out instead.
 */
export function retrace(
  record: GameRecord,
  minefield: Minefield,
): { trace: Trace; leftChord: boolean; timeMs: number } {
  const { questionMarks, trace = { cellSize: CLASSIC_CELL_SIZE, events: [] } } = record;
  const moves = survivingMoves(record);
  const play = (events: Trace, leftChord: boolean) =>
    recordFromTrace(minefield, events, { questionMarks, leftChord });
  const isFaithful = (played: GameRecord) =>
    played.moves.length === moves.length && played.moves.every((move, i) => isSameMove(move, moves[i]));

  let played = play(inRawvfKinds(trace), record.leftChord);
  if (!isFaithful(played) || played.timeMs !== record.timeMs) {
    const acted = actOut(moves, trace);
    // An unfinished game runs on after its last move.
    const last = acted.events.at(-1);
    const events = last ? [...acted.events, { ...last, kind: "mv" as const, time: record.timeMs }] : [];
    played = play({ ...acted, events }, record.leftChord);
    // A dig on an open cell would chord under that setting, which the middle button does not need.
    if (!isFaithful(played)) played = play({ ...acted, events }, false);
  }
  return { trace: played.trace ?? trace, leftChord: played.leftChord, timeMs: played.timeMs };
}
