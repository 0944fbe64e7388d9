// The history as a file: a header line, then one saved game a line, each with its id.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { signal } from "@preact/signals";
import * as v from "valibot";
import { fromSave } from "../../formats/save.ts";
import { splitLines, toText } from "../../formats/text.ts";
import { addGames, type Finished, readHistory, readSaves } from "./history.ts";
import { checkLimit } from "./limit.ts";
import { summarise } from "./summary.ts";

const HEADER = { format: "minesweeper-lab-history", version: 1 };
const FORMAT_NAME = JSON.stringify(HEADER.format);
const HEADER_BYTES = 256;
// Games go out and come in a batch at a time, which bounds memory and lets input through.
const EXPORT_BATCH = 100;
const IMPORT_BATCH_LETTERS = 1_000_000;
const Identified = v.object({ id: v.pipe(v.string(), v.nonEmpty()) });

/** Counts the imports, for whatever shows the history. */
export const imports = signal(0);

export async function exportHistory(): Promise<BlobPart[]> {
  const ids = (await readHistory()).games.map(({ id }) => id);
  const parts: BlobPart[] = [`${JSON.stringify(HEADER)}\n`];
  for (let from = 0; from < ids.length; from += EXPORT_BATCH) {
    const batch = ids.slice(from, from + EXPORT_BATCH);
    const saves = await readSaves(batch);
    // The id goes in ahead of the closing brace, so that even a damaged save is carried as it is.
    parts.push(
      new Blob(saves.map((save, at) => `${String(save).slice(0, -1)},"id":${JSON.stringify(batch[at])}}\n`)),
    );
  }
  return parts;
}

async function headOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
}

export async function isHistory(file: Blob): Promise<boolean> {
  return toText(await headOf(file)).includes(FORMAT_NAME);
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const decoder = new TextDecoderStream(getBOMEncoding(await headOf(file)) ?? "utf-8");
  const reader = file.stream().pipeThrough(decoder).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = splitLines(read.value);
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    checkLimit("One of its lines", rest.length);
    yield* lines;
  }
  yield rest;
}

function checkHeader(line: string): void {
  const version = /"version"\s*:\s*(\d+)/.exec(line)?.[1];
  if (!version)
    throw new Error("Its first line is cut short or broken up. Import the history as it was exported.");
  if (Number(version) !== HEADER.version) {
    throw new Error(`It is a version ${version} history, and only version ${HEADER.version} can be read.`);
  }
}

function readLine(line: string): Finished | undefined {
  try {
    const data: unknown = JSON.parse(line);
    const record = fromSave(data);
    const summary = summarise(v.parse(Identified, data).id, record);
    return summary && { summary, record };
  } catch {
    return undefined;
  }
}

/** On a page of its own, so that the cost does not grow with the games already there. */
async function addBatch(games: readonly Finished[]): Promise<void> {
  if (games.length > 0) await addGames(`imported ${games[0].summary.id}`, games);
}

/** Adds the games that the history lacks. Those that it has are left as they are. */
export async function importHistory(file: Blob): Promise<{ added: number; skipped: number }> {
  const known = new Set((await readHistory()).games.map(({ id }) => id));
  const before = known.size;
  const batch: Finished[] = [];
  let letters = 0;
  let skipped = 0;
  for await (const line of linesOf(file)) {
    if (line.includes(FORMAT_NAME)) checkHeader(line);
    else if (line.trim()) {
      const game = readLine(line);
      if (!game) skipped++;
      if (!game || known.has(game.summary.id)) continue;
      known.add(game.summary.id);
      batch.push(game);
      letters += line.length;
      if (letters < IMPORT_BATCH_LETTERS) continue;
      await addBatch(batch.splice(0));
      letters = 0;
    }
  }
  await addBatch(batch);
  imports.value++;
  return { added: known.size - before, skipped };
}
