import { MinesweeperError } from "../../core/errors.ts";
import { isMbf } from "../read-mbf.ts";
import { headOf, type Source } from "../text.ts";

export const REPLAY_FORMATS = ["avf", "rmv", "evf", "rawvf", "save"] as const;
export type ReplayFormat = (typeof REPLAY_FORMATS)[number];

export const RMV_SIGNATURE = [0x2a, 0x72, 0x6d, 0x76];
const CLONE_SIGNATURE = [0x11, 0x4d];
const SAVE = /^\s*\{[^[]*"format"\s*:\s*"minesweeper-lab-game"/;
const RAWVF_VERSION = /^[ \t]*RawVF_Version *:/im;
const BOARD_HEADING = /^[ \t]*Board *:[ \t]*$/im;
const RAWVF_KEY = /^[ \t]*(?:SquareSize|BBBV|Marks|QuestionMarks|SuperClick|Events) *:/im;
const MOUSE_EVENT = /^[ \t]*[-+]?[\d.,]+[ \t]+(?:mv|[lrm][cr])\b/im;
/** The summary that follows the mines of an AVF file. */
const AVF_SUMMARY = /\[[0-3]\|[^\]]{0,200}B\d+T[\d.,]+\]/;
export const LATEST_EVF_VERSION = 4;
const SHORTEST_EVF = 24;

function startsWith(source: Source, signature: readonly number[]): boolean {
  return typeof source !== "string" && signature.every((byte, at) => source[at] === byte);
}

/** The replay format that a file's content or name shows, if any. Throws for replays that are not supported. */
export function detectReplay(source: Source, name = ""): ReplayFormat | undefined {
  const text = headOf(source);
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase();
  if (startsWith(source, RMV_SIGNATURE)) return "rmv";
  if (extension === "mvf" || extension === "mvr" || (startsWith(source, CLONE_SIGNATURE) && !isMbf(source))) {
    const message =
      "Replays of Minesweeper Clone and Minesweeper X (.mvf, .mvr) are not supported. Convert this one to RawVF first.";
    throw new MinesweeperError("bad-input", message);
  }
  if (SAVE.test(text)) return "save";
  if (RAWVF_VERSION.test(text)) return "rawvf";
  // A student's program may print "Board:" too, but none of the rest.
  if (BOARD_HEADING.test(text) && (RAWVF_KEY.test(text) || MOUSE_EVENT.test(text))) return "rawvf";
  const named = REPLAY_FORMATS.find((format) => format === extension && format !== "save");
  if (named || typeof source === "string") return named;
  if (AVF_SUMMARY.test(text)) return "avf";
  const mayBeEvf = source[0] <= LATEST_EVF_VERSION && source.length >= SHORTEST_EVF && !isMbf(source);
  return mayBeEvf && !/^[ma]bf$/.test(extension ?? "") ? "evf" : undefined;
}
