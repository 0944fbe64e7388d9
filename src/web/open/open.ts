// Tells what a file holds, and shows it in the right place.
import type { Position } from "../../core/position.ts";
import { parsePosition } from "../../formats/position.ts";
import { readMinefield } from "../../formats/read.ts";
import { detectReplay } from "../../formats/replay/detect.ts";
import { readReplay } from "../../formats/replay/read-replay.ts";
import { type Source, toText } from "../../formats/text.ts";
import { type GameRecord, playRecord } from "../../play/record.ts";
import { editorInbox } from "../editor/inbox.ts";
import { recordOf } from "../game/current.ts";
import { playInstead } from "../game/starting.ts";
import { openEditor, openReview } from "../screens.tsx";
import { importHistory, isHistory } from "../store/transfer.ts";
import { messageOf, notify } from "../ui/notices.ts";
import { counted } from "../ui/words.ts";

const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 64;

function openPosition(position: Position): void {
  if (editorInbox.receive) editorInbox.receive(position);
  else openEditor(position);
}

function openRecord(record: GameRecord, isSave: boolean): void {
  if (isSave && playRecord(record).state === "playing") playInstead({ ...record, origin: "loaded" });
  else openReview(record);
}

function positionIn(source: Source): Position | undefined {
  try {
    return parsePosition(toText(source));
  } catch {
    return undefined;
  }
}

function openBoardOrPosition(source: Source, name: string): void {
  try {
    playInstead(recordOf(readMinefield(source, { name })));
  } catch (error) {
    const position = positionIn(source);
    if (!position) throw error;
    openPosition(position);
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

async function openFile(file: File): Promise<void> {
  if (await isHistory(file)) {
    const { added, skipped } = await importHistory(file);
    const left = skipped > 0 ? ` ${counted(skipped, "damaged line")} had to be left out.` : "";
    return notify({ text: `${counted(added, "game")} added to the history.${left}`, isProblem: skipped > 0 });
  }
  if (file.size > MOST_MEGABYTES * MEGABYTE) throw new Error(`It is over the limit of ${MOST_MEGABYTES} MB.`);
  openSource(new Uint8Array(await file.arrayBuffer()), file.name);
}

/** A board is played, a position goes to the editor, a replay to the review, and a history is imported. */
export async function open(source: File | string): Promise<void> {
  try {
    if (typeof source === "string") openSource(source);
    else await openFile(source);
  } catch (error) {
    throw new Error(
      `Cannot open ${typeof source === "string" ? "that text" : source.name}. ${messageOf(error)}`,
    );
  }
}
