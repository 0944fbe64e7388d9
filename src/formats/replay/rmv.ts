// Viennasweeper's replays.
import { MinesweeperError } from "../../core/errors.ts";
import type { MouseKind } from "../../play/mouse.ts";
import type { TraceEvent } from "../../play/record.ts";
import { CLASSIC_CELL_SIZE } from "../../play/trace.ts";
import { ByteReader } from "../byte-reader.ts";
import { readSizedMineList } from "../mine-bytes.ts";
import { toText } from "../text.ts";
import { RMV_SIGNATURE } from "./detect.ts";
import { addEvent, isSeenBefore, type Replay, readCellSize } from "./replay.ts";

/** Event codes from 1. */
const KINDS: readonly MouseKind[] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];
const CLOCK_CHANGE = 0;
const FIRST_CELL_EVENT = 9;
const LOST = 15;
const WON = 16;
const ABANDONED = 17;
const LAST_CELL_EVENT = 27;
const SMALL_MOVE = 28;
/** Version 1 measures from the window's corner, not the board's. */
const FRAME = { left: 12, top: 56 };

type Sections = Record<"player" | "board" | "preflags" | "properties" | "events", ByteReader>;

/** Sections are found by their lengths, since programs append fields that no specification lists. */
function readSections(reader: ByteReader, version: number): Sections {
  if (version === 2) reader.u16(); // The program and its version.
  reader.u32(); // The size of the file, which some programs get wrong.
  const texts = (version === 1 ? reader.u16() : 0) + reader.u16();
  const [player, board, preflags, properties] = [reader.u16(), reader.u16(), reader.u16(), reader.u16()];
  const extensions = version === 2 ? reader.u16() : 0;
  const events = reader.u32();
  reader.u16(); // The length of the checksum.
  reader.skip(texts);
  const sections = {
    player: reader.section(player, "its player's details"),
    board: reader.section(board, "its board"),
    preflags: reader.section(preflags, "its opening flags"),
    properties: reader.section(properties, "its settings"),
  };
  reader.skip(extensions);
  return { ...sections, events: reader.section(events, "its mouse events") };
}

function readPreflags(reader: ByteReader, cellSize: number): TraceEvent[] {
  const centre = () => reader.u8() * cellSize + (cellSize >> 1);
  const events: TraceEvent[] = [];
  for (let left = reader.remaining && reader.u16(); left > 0; left--) {
    addEvent(events, "pf", 0, centre(), centre());
  }
  return events;
}

const signedNibble = (bits: number): number => (bits << 28) >> 28;

/** Adds the mouse events to `events`, and returns the code that ends them. */
function readEvents(reader: ByteReader, version: number, events: TraceEvent[]): number {
  let time = 0;
  let px = 0;
  let py = 0;
  let pressSeen = false;
  for (;;) {
    const code = reader.u8();
    const kind = KINDS[code - 1];
    if (kind) {
      time = reader.u24();
      reader.u8(); // The buttons that are down.
      px = version === 1 ? reader.u16() - FRAME.left : reader.i16();
      py = version === 1 ? reader.u16() - FRAME.top : reader.i16();
      // Recording starts with the first dig's release, so its press is missing.
      if (kind === "lr" && !pressSeen) addEvent(events, "lc", time, px, py);
      pressSeen ||= kind === "lr" || kind === "lc";
      addEvent(events, kind, time, px, py);
    } else if (code === SMALL_MOVE && version === 2) {
      time += reader.u8();
      const step = reader.u8();
      px += signedNibble(step >> 4);
      py += signedNibble(step);
      addEvent(events, "mv", time, px, py);
    } else if (code === LOST || code === WON || code === ABANDONED) {
      addEvent(events, "mv", reader.u24(), px, py);
      return code;
    } else if (code >= FIRST_CELL_EVENT && code <= LAST_CELL_EVENT) reader.u16();
    else if (code === CLOCK_CHANGE) reader.u32();
    else throw reader.unknownEvent(code);
  }
}

function readPlayer(reader: ByteReader): string {
  return reader.remaining > 0 && reader.u16() > 0 ? toText(reader.take(reader.u8())) : "";
}

export function parseRmv(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes, "RMV");
  if (!RMV_SIGNATURE.every((byte) => byte === reader.u8())) throw reader.damaged('it does not start "*rmv".');
  const version = reader.u16();
  if (version !== 1 && version !== 2) {
    throw new MinesweeperError("bad-input", `RMV version ${version} is not supported, only 1 and 2.`);
  }
  const sections = readSections(reader, version);
  sections.board.u32(); // When the game was played.
  const minefield = readSizedMineList(sections.board);
  const { properties } = sections;
  const [questionMarks, _noFlags, mode] = [properties.u8(), properties.u8(), properties.u8()];
  if (version === 2) properties.u24(); // The level and the 3BV.
  const cellSize = version === 2 ? readCellSize(properties) : CLASSIC_CELL_SIZE;
  const seenBefore = isSeenBefore(mode);
  const events = readPreflags(sections.preflags, cellSize);
  const ending = readEvents(sections.events, version, events);
  return {
    minefield,
    cellSize,
    events,
    questionMarks: questionMarks !== 0,
    player: readPlayer(sections.player),
    seenBefore,
    claimsWin: ending === WON,
  };
}
