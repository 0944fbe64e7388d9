import { MinesweeperError } from "../../core/errors.ts";
import { applyMove, isCellMove } from "../../play/move.ts";
import { type GameRecord, playRecord, startGame } from "../../play/record.ts";
import { recordFromTrace } from "../../play/trace.ts";
import { boundedText } from "../limits.ts";
import { parseSave } from "../read-save.ts";
import { type Source, toText } from "../text.ts";
import { parseAvf } from "./avf.ts";
import { detectReplay, REPLAY_FORMATS, type ReplayFormat } from "./detect.ts";
import { parseEvf } from "./evf.ts";
import { parseRawvf } from "./rawvf.ts";
import type { Replay } from "./replay.ts";
import { parseRmv } from "./rmv.ts";

export interface ReplayOptions {
  /** The format, where neither the content nor the name shows it. */
  from?: ReplayFormat;
  /** The file's name. AVF and EVF have no signature, so their extensions count. */
  name?: string;
}

const BINARY_PARSERS = { avf: parseAvf, rmv: parseRmv, evf: parseEvf };

/** The programs move a mine away from the first dig, so that cell is the board's start. */
function withSafeStart(record: GameRecord, { minefield }: Replay): GameRecord {
  const game = startGame(record);
  const first = record.moves.filter(isCellMove).find((move) => applyMove(game, move) && move.kind === "dig");
  if (!first || minefield.start || minefield.hasMine(first.x, first.y)) return record;
  return { ...record, minefield: minefield.withStart([first.x, first.y]) };
}

function toRecord(replay: Replay): GameRecord {
  const { minefield, cellSize, events, questionMarks, leftChord = false, player, seenBefore } = replay;
  const record = recordFromTrace(
    minefield,
    { cellSize, events },
    {
      questionMarks,
      leftChord,
      origin: seenBefore ? "retried" : "fresh",
      ...(player.trim() && { player: player.trim() }),
    },
  );
  if (replay.claimsWin && playRecord(record).state !== "won") {
    const message =
      "This replay is damaged or cut short: it says that the game was won, but its clicks do not clear the board.";
    throw new MinesweeperError("bad-input", message);
  }
  return seenBefore ? record : withSafeStart(record, replay);
}

/**
 * Reads a game from an AVF, RMV, EVF or RawVF replay, or from one of our own saves. Throws a
 * MinesweeperError that names the cause where the file is cut short, damaged or of another kind.
 */
export function readReplay(source: Source, options: ReplayOptions = {}): GameRecord {
  if (typeof source !== "string" && !(source instanceof Uint8Array)) {
    throw new TypeError("A replay is read from a Uint8Array or a string.");
  }
  if (source.length === 0) throw new MinesweeperError("bad-input", "The input is empty.");
  const format = options.from ?? detectReplay(source, options.name);
  if (!format) {
    const message = "This is not a replay: expected AVF, RMV, EVF, RawVF or a game saved by Minesweeper Lab.";
    throw new MinesweeperError("bad-input", message);
  }
  if (!REPLAY_FORMATS.includes(format)) {
    throw new RangeError(`"${format}" is no replay format. Choose from ${REPLAY_FORMATS.join(", ")}.`);
  }
  if (format === "save") return parseSave(toText(source));
  if (format === "rawvf") return toRecord(parseRawvf(boundedText(source)));
  if (typeof source === "string") {
    throw new MinesweeperError(
      "bad-input",
      `${format.toUpperCase()} is binary, so it cannot be read from text.`,
    );
  }
  return toRecord(BINARY_PARSERS[format](source));
}
