// Metasweeper's replays.
import { MinesweeperError } from "../../core/errors.ts";
import { ByteReader } from "../byte-reader.ts";
import { readMineBitmap } from "../mine-bytes.ts";
import { toText } from "../text.ts";
import { LATEST_EVF_VERSION } from "./detect.ts";
import { readAbsoluteEvents, readRelativeEvents } from "./evf-events.ts";
import { isSeenBefore, type Replay, readCellSize } from "./replay.ts";

const DEVICE_VERSION = 2;
const SETTINGS_VERSION = 3;
const WON = 0x80;
const CONVERTED = 0x08;
/** The game's time, its country, and when it started and ended. */
const FIXED_DETAILS_LENGTH = 4 + 2 + 8 + 8;
/** The contest, the player's id, the start, the end and the country. */
const EARLY_TEXTS_AFTER_PLAYER = 5;

function skipTexts(reader: ByteReader, count: number): void {
  for (let text = 0; text < count; text++) reader.terminated();
}

/** Passes over the details of versions 0 to 3, and returns the player. */
function readEarlyDetails(reader: ByteReader, version: number): Uint8Array {
  reader.u24(); // The game's time.
  reader.terminated(); // The program.
  const player = reader.terminated();
  skipTexts(reader, EARLY_TEXTS_AFTER_PLAYER + Number(version >= DEVICE_VERSION));
  return player;
}

/** Passes over the details of version 4, and returns the player. */
function readDetails(reader: ByteReader, summary: number): Uint8Array {
  reader.skip(FIXED_DETAILS_LENGTH);
  reader.terminated(); // The program.
  if (summary & CONVERTED) skipTexts(reader, 2); // The converter, and the encoding that it met.
  const player = reader.terminated();
  skipTexts(reader, 2); // The contest and the player's id.
  reader.skip(reader.u16()); // The device.
  return player;
}

export function parseEvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes, "EVF");
  const version = reader.u8();
  if (version > LATEST_EVF_VERSION) {
    throw new MinesweeperError("bad-input", `EVF version ${version} is not supported, only 0 to 4.`);
  }
  const summary = reader.u8();
  // Programs disagree on what the question mark setting means, and no known game uses them.
  if (version >= SETTINGS_VERSION) reader.u8();
  const level = { rows: reader.u8(), cols: reader.u8(), mines: reader.u16() };
  const cellSize = readCellSize(reader);
  const seenBefore = isSeenBefore(reader.u16());
  reader.u16(); // The 3BV.
  const isLatest = version === LATEST_EVF_VERSION;
  const player = isLatest ? readDetails(reader, summary) : readEarlyDetails(reader, version);
  const minefield = readMineBitmap(reader, level);
  reader.part = "its mouse events";
  if (isLatest) skipTexts(reader, reader.u16()); // The names of its metrics.
  return {
    minefield,
    cellSize,
    events: isLatest ? readRelativeEvents(reader) : readAbsoluteEvents(reader),
    questionMarks: false,
    player: toText(player),
    seenBefore,
    claimsWin: (summary & WON) !== 0,
  };
}
