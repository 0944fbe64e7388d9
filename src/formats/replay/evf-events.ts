import type { MouseKind } from "../../play/mouse.ts";
import type { TraceEvent } from "../../play/record.ts";
import type { ByteReader } from "../byte-reader.ts";
import { addEvent } from "./replay.ts";

/** Event codes from 1. The three after these say that the left, right or middle button changed state. */
const KINDS: readonly MouseKind[] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"];
const BUTTONS = [
  { press: "lc", release: "lr" },
  { press: "rc", release: "rr" },
  { press: "mc", release: "mr" },
] as const;
const END = 0;
const END_WITHOUT_CHECKSUM = 255;
// The rest are of version 4.
const PAUSE = 255;
const GAME_STATES = [81, 82, 83, 99];
const FIRST_CELL_EVENT = 100;
const LAST_CELL_EVENT = 121;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const FLOAT_LENGTH = 8;

/** Gives a function from a code to its mouse event, if it is one. It keeps track of which buttons are down. */
function kindDecoder(): (code: number) => MouseKind | undefined {
  const down = BUTTONS.map(() => false);
  return (code) => {
    const changed = code - 1 - KINDS.length;
    const kind = KINDS[code - 1] ?? BUTTONS[changed]?.[down[changed] ? "release" : "press"];
    if (kind === "mv") return kind;
    if (kind === "cc") down[0] = down[1] = true;
    const button = BUTTONS.findIndex(({ press, release }) => kind === press || kind === release);
    if (button >= 0) down[button] = kind === BUTTONS[button].press;
    return kind;
  };
}

/** The events of versions 0 to 3, each with its own time and place. */
export function readAbsoluteEvents(reader: ByteReader): TraceEvent[] {
  const kindOf = kindDecoder();
  const events: TraceEvent[] = [];
  for (let code = reader.u8(); code !== END && code !== END_WITHOUT_CHECKSUM; code = reader.u8()) {
    const kind = kindOf(code);
    if (!kind) throw reader.unknownEvent(code);
    addEvent(events, kind, reader.u24(), reader.u16(), reader.u16());
  }
  return events;
}

/** Passes over an event that is not the mouse's, and returns the time that it adds. */
function skipEvent(reader: ByteReader, code: number): number {
  if (code === PAUSE) return reader.u16();
  if (GAME_STATES.includes(code)) return reader.u8();
  const isCellEvent = code >= FIRST_CELL_EVENT && code <= LAST_CELL_EVENT;
  if (!isCellEvent && code !== NUMBER_METRIC && code !== TEXT_METRIC) throw reader.unknownEvent(code);
  const step = reader.u8();
  reader.u16(); // The cell, or which metric.
  if (code === NUMBER_METRIC) reader.skip(FLOAT_LENGTH);
  if (code === TEXT_METRIC) reader.terminated();
  return step;
}

/** The events of version 4, whose times and places are steps from the event before. */
export function readRelativeEvents(reader: ByteReader): TraceEvent[] {
  const kindOf = kindDecoder();
  const events: TraceEvent[] = [];
  let time = 0;
  let px = 0;
  let py = 0;
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    const kind = kindOf(code);
    time += kind ? reader.u8() : skipEvent(reader, code);
    if (!kind) continue;
    px += reader.i16();
    py += reader.i16();
    addEvent(events, kind, time, px, py);
  }
  return events;
}
