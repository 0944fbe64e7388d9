import { createReadStream } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MinesweeperError } from "../../core/errors.ts";
import { badInput, reasonOf } from "./exit.ts";
import { note, write } from "./output.ts";

const MEGABYTE = 1 << 20;
const MAX_INPUT = 64 * MEGABYTE;

/** What to call FILE in a message. */
export function inputName(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Runs `read`, putting the file's name before the message of any MinesweeperError or RangeError. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof MinesweeperError || error instanceof RangeError) {
      error.message = `${inputName(file)}: ${error.message}`;
    }
    throw error;
  }
}

function tooLarge(what: string): MinesweeperError {
  return new MinesweeperError("too-large", `${what} is over the limit of ${MAX_INPUT / MEGABYTE} MB.`);
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file, { highWaterMark: MEGABYTE });
  } catch (error) {
    throw badInput(`Cannot read ${inputName(file)}: ${reasonOf(error)}.`);
  }
}

/** The bytes of FILE, which is `-` for standard input. `onChunk` sees them as they arrive. */
export async function readInput(
  file: string,
  onChunk?: (chunk: Buffer) => Promise<void>,
): Promise<Uint8Array> {
  if (file === "-" && process.stdin.isTTY) note("Reading standard input. End it with Ctrl+D.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunksOf(file)) {
    length += chunk.length;
    if (length > MAX_INPUT) throw tooLarge(file === "-" ? "The input" : file);
    chunks.push(chunk);
    await onChunk?.(chunk);
  }
  // A plain array that owns its buffer, since readers make views on it.
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/**
 * Like `readInput`, but a program piped into `-` is shown as it runs, so that its user sees its prompts
 * and can answer them. Codes that would steer the terminal are left out.
 */
export async function readPassingThrough(
  file: string,
  echo: NodeJS.WriteStream = process.stdout,
): Promise<Uint8Array> {
  if (file !== "-" || process.stdin.isTTY) return readInput(file);
  const decoder = new TextDecoder();
  let atLineStart = true;
  let isText = true;
  const bytes = await readInput(file, async (chunk) => {
    isText &&= !chunk.includes(0);
    if (!isText) return;
    const text = stripVTControlCharacters(decoder.decode(chunk, { stream: true }));
    atLineStart = text.endsWith("\n");
    await write(text.replace(/[^\P{Cc}\t\r\n]/gu, ""), echo);
  });
  if (!atLineStart) await write("\n", echo);
  return bytes;
}

/** The lines of FILE as they arrive, empty ones included. Only each line is limited in size. */
export async function* readLines(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of chunksOf(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    // A chunk may end between the two characters of a CRLF.
    const lines = text.slice(Number(afterReturn && text[0] === "\n")).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MAX_INPUT) throw tooLarge(`A line of ${inputName(file)}`);
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
