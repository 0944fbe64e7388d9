import { MOUSE_KINDS } from "../play/mouse.ts";
import { CELL_MOVES, GAME_MOVES, isCellMove, type Move } from "../play/move.ts";
import type { TraceEvent } from "../play/record.ts";

// Moves and mouse events are stored as one flat list, four whole numbers each: the kind's place in its
// table, then time, x and y as steps from the event before, which keeps nearly all of them to two digits.

export const FIELDS = 4;
const MOVE_KINDS = [...CELL_MOVES, ...GAME_MOVES];

type Row = readonly [kind: number, time: number, x: number, y: number];

function pack<Event>(events: readonly Event[], toRow: (event: Event) => Row): number[] {
  const numbers: number[] = [];
  let last: Row = [0, 0, 0, 0];
  for (const event of events) {
    const row = toRow(event);
    numbers.push(row[0], row[1] - last[1], row[2] - last[2], row[3] - last[3]);
    last = row;
  }
  return numbers;
}

function unpack<Kind, Event>(
  numbers: readonly number[],
  kinds: readonly Kind[],
  toEvent: (kind: Kind, time: number, x: number, y: number) => Event,
): Event[] {
  if (numbers.length % FIELDS !== 0) throw new RangeError("A list of events is cut short.");
  const events: Event[] = [];
  for (let at = 0, time = 0, x = 0, y = 0; at < numbers.length; at += FIELDS) {
    const kind = kinds[numbers[at]];
    if (kind === undefined) throw new RangeError(`There is no event of kind ${numbers[at]}.`);
    time += numbers[at + 1];
    x += numbers[at + 2];
    y += numbers[at + 3];
    events.push(toEvent(kind, time, x, y));
  }
  return events;
}

export function packMoves(moves: readonly Move[]): number[] {
  return pack(moves, (move) => {
    const kind = MOVE_KINDS.indexOf(move.kind);
    return isCellMove(move) ? [kind, move.time, move.x, move.y] : [kind, move.time, 0, 0];
  });
}

export function unpackMoves(numbers: readonly number[]): Move[] {
  return unpack(numbers, MOVE_KINDS, (kind, time, x, y) =>
    kind === "dig" || kind === "mark" || kind === "chord" ? { kind, x, y, time } : { kind, time },
  );
}

export function packTrace(events: readonly TraceEvent[]): number[] {
  return pack(events, ({ kind, time, px, py }) => [MOUSE_KINDS.indexOf(kind), time, px, py]);
}

export function unpackTrace(numbers: readonly number[]): TraceEvent[] {
  return unpack(numbers, MOUSE_KINDS, (kind, time, px, py) => ({ kind, time, px, py }));
}
