// Tells what a file holds, and shows it in the right place.

import { MinesweeperError } from "../../core/errors.ts";
import type { Position } from "../../core/position.ts";
import { type PositionOptions, parsePosition } from "../../formats/position.ts";
import { readMinefield } from "../../formats/read.ts";
import { detectReplay } from "../../formats/replay/detect.ts";
import { readReplay } from "../../formats/replay/read-replay.ts";
import { type Source, toText } from "../../formats/text.ts";
import { type GameRecord, playRecord } from "../../play/record.ts";
import { counted } from "../../play/words.ts";
import { editorInbox } from "../editor/inbox.ts";
import { recordOf } from "../game/current.ts";
import { playInstead } from "../game/starting.ts";
import { openEditor, openReview } from "../screens.tsx";
import { checkLimit } from "../store/limit.ts";
import { importHistory, isHistory } from "../store/transfer.ts";
import { messageOf, notify } from "../ui/notices.ts";

const NO_TOTAL = 'This position needs its mine total. Add a line such as "10 mines".';

function openPosition(position: Position): void {
  if (editorInbox.receive) editorInbox.receive(position);
  else openEditor(position);
}

function openRecord(record: GameRecord, isSave: boolean): void {
  if (isSave && playRecord(record).state === "playing") playInstead({ ...record, origin: "loaded" });
  else openReview(record);
}

function positionIn(source: Source, options?: PositionOptions): Position | undefined {
  try {
    return parsePosition(toText(source), options);
  } catch {
    return undefined;
  }
}

/** A text with stars sets out to be a board, whose reader has the better account of what is wrong. */
function lacksOnlyTotal(text: string): boolean {
  return !text.includes("*") && positionIn(text, { mines: 0 }) !== undefined;
}

function openBoardOrPosition(source: Source, name: string): void {
  try {
    playInstead(recordOf(readMinefield(source, { name })));
  } catch (error) {
    if (error instanceof MinesweeperError && error.code === "too-large") throw error;
    const text = toText(source);
    const position = positionIn(text);
    if (position) openPosition(position);
    else throw lacksOnlyTotal(text) ? new Error(NO_TOTAL) : error;
  }
}

function openSource(source: Source, name = ""): void {
  // A position that flags every mine is a board as well, but not to someone who is in the editor.
  const position = editorInbox.receive && positionIn(source);
  const from = detectReplay(source, name);
  if (position) openPosition(position);
  else if (from) openRecord(readReplay(source, { from }), from === "save");
  else openBoardOrPosition(source, name);
}

async function openHistory(file: Blob): Promise<void> {
  const { added, skipped } = await importHistory(file);
  const left = skipped > 0 ? ` ${counted(skipped, "damaged line")} had to be left out.` : "";
  notify({ text: `${counted(added, "game")} added to the history.${left}`, isProblem: skipped > 0 });
}

/** A board is played, a position goes to the editor, a replay to the review, and a history is imported. */
export async function open(source: File | string): Promise<void> {
  try {
    const blob = new Blob([source]);
    if (await isHistory(blob)) return await openHistory(blob);
    checkLimit("It", blob.size);
    if (typeof source === "string") openSource(source);
    else openSource(new Uint8Array(await source.arrayBuffer()), source.name);
  } catch (error) {
    throw new Error(
      `Cannot open ${typeof source === "string" ? "that text" : source.name}. ${messageOf(error)}`,
    );
  }
}
