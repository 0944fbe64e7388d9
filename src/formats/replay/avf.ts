// Minesweeper Arbiter's replays.
import { LEVELS, type Level } from "../../core/level.ts";
import type { MouseKind } from "../../play/mouse.ts";
import type { TraceEvent } from "../../play/record.ts";
import { CLASSIC_CELL_SIZE } from "../../play/trace.ts";
import { ByteReader } from "../byte-reader.ts";
import { readMineList } from "../mine-bytes.ts";
import { toText } from "../text.ts";
import { addEvent, RANKED_BEGINNER, type Replay } from "./replay.ts";

const LEVEL_OFFSET = 5;
const LEVEL_CODES: Readonly<Record<number, Level>> = {
  3: RANKED_BEGINNER,
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
const CUSTOM_LEVEL = 6;
/** The setting lies two bytes before the summary. */
const MARKS_BEFORE_SUMMARY = 2;
const MARKS_ON = 17;
const KINDS: Readonly<Record<number, MouseKind>> = {
  1: "mv",
  3: "lc",
  5: "lr",
  9: "rc",
  11: "sc",
  17: "rr",
  21: "lr",
  33: "mc",
  65: "mr",
  145: "rr",
  193: "mr",
};
const EVENT_LENGTH = 8;
const MS_A_SECOND = 1000;
const MS_A_HUNDREDTH = 10;
const [OPEN, CLOSE, BAR, FIRST_DIGIT, LAST_DIGIT, RETURN] = new TextEncoder().encode("[]|03\r");

/** Where the summary, `[level|start|end|B…T…]`, opens; or -1. The bytes before it may hold a stray `[`. */
function findSummary(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(OPEN, from); at >= 0; at = bytes.indexOf(OPEN, at + 1)) {
    if (bytes[at + 1] >= FIRST_DIGIT && bytes[at + 1] <= LAST_DIGIT && bytes[at + 2] === BAR) return at;
  }
  return -1;
}

function readLevel(reader: ByteReader): Level {
  reader.skip(LEVEL_OFFSET);
  const code = reader.u8();
  if (code === CUSTOM_LEVEL) return { cols: reader.u8() + 1, rows: reader.u8() + 1, mines: reader.u16() };
  if (code in LEVEL_CODES) return LEVEL_CODES[code];
  throw reader.damaged(`its level is ${code}, where only 3 to 6 exist.`);
}

function readEvents(reader: ByteReader): TraceEvent[] {
  const { bytes } = reader;
  reader.part = "its mouse events";
  // Filler of no fixed length comes first. The first event is near the left edge, in the first second.
  while (!(bytes[reader.offset + 1] <= 1 && bytes[reader.offset + 2] === 1)) reader.skip(1);
  const events: TraceEvent[] = [];
  for (;;) {
    // The fields are interleaved: kind, x high, seconds low, x low, hundredths, y high, seconds high, y low.
    const at = reader.skip(EVENT_LENGTH);
    const second = (bytes[at + 6] << 8) | bytes[at + 2];
    if (second === 0) return events;
    const kind = KINDS[bytes[at]];
    if (!kind) throw reader.unknownEvent(bytes[at]);
    const time = (second - 1) * MS_A_SECOND + bytes[at + 4] * MS_A_HUNDREDTH;
    addEvent(events, kind, time, (bytes[at + 1] << 8) | bytes[at + 3], (bytes[at + 5] << 8) | bytes[at + 7]);
  }
}

/** The last field but one. Fields are counted from the end, since the checksum before them is binary. */
function readPlayer(trailer: Uint8Array): string {
  const end = trailer.lastIndexOf(RETURN, -2);
  const start = end > 0 ? trailer.lastIndexOf(RETURN, end - 1) : -1;
  return start < 0 ? "" : toText(trailer.subarray(start + 1, end));
}

export function parseAvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes, "AVF");
  const minefield = readMineList(reader, readLevel(reader), () => {
    const y = reader.u8() - 1;
    return [reader.u8() - 1, y];
  });
  const summary = findSummary(bytes, reader.offset);
  const summaryEnd = summary < 0 ? -1 : bytes.indexOf(CLOSE, summary);
  if (summaryEnd < 0) throw reader.damaged("the summary after its mines is missing or cut short.");
  reader.offset = summaryEnd + 1;
  return {
    minefield,
    cellSize: CLASSIC_CELL_SIZE,
    questionMarks: bytes[summary - MARKS_BEFORE_SUMMARY] === MARKS_ON,
    events: readEvents(reader),
    player: readPlayer(reader.take(reader.remaining)),
  };
}
