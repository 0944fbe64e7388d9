import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What every reader takes: the bytes of a file, or its text. */
export type Source = Uint8Array | string;

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

/** Enough to reach the summary of an AVF file, which follows up to 65,535 mines. */
const HEAD_LENGTH = 1 << 18;
const NOTE = /^[ \t]*(?:```|\/\/|# ).*/gm;
const TYPOGRAPHY = /[\uff01-\uff5e\u2500-\u257f…−–\u200b\ufeff]/g;
const KEYBOARD_FORMS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."−–─━═"].map((dash) => [dash, "-"])),
  ...Object.fromEntries([..."│┃║"].map((bar) => [bar, "|"])),
  "\u200b": "",
  "\ufeff": "",
};

/** Text from a file as it was saved: UTF-8, or whatever its byte order mark says. */
export function toText(source: Source): string {
  if (typeof source === "string") return source.replace(/^\uFEFF/, "");
  if (source instanceof Uint8Array) return legacyHookDecode(source, "utf-8");
  throw new TypeError("A file is read from a string or a Uint8Array.");
}

/** The start of a file as text. Formats are told apart by it, so that a huge file costs no more than a small one. */
export function headOf(source: Source): string {
  if (source instanceof Uint8Array) return toText(source.subarray(0, HEAD_LENGTH));
  return toText(source).slice(0, HEAD_LENGTH);
}

export function isBinary(source: Source): boolean {
  return headOf(source).includes("\0");
}

/** Full-width characters, a word processor's dashes and ellipses, and drawn boxes, as a keyboard gives them. */
export function asTyped(text: string): string {
  return text.replace(
    TYPOGRAPHY,
    (mark) => KEYBOARD_FORMS[mark] ?? (mark >= "─" && mark <= "╿" ? "+" : mark.normalize("NFKC")),
  );
}

/** Blanks the comment lines and Markdown fences that pasted text comes with. Line numbers stay as they were. */
export function withoutNotes(text: string): string {
  return text.replace(NOTE, "");
}

/** The lines of a text, whichever system ended them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** The same lines one at a time, for a text that may hold millions. */
export function* eachLine(text: string): Generator<Line, undefined> {
  const next = (lineEnd: string, from: number) => (text.indexOf(lineEnd, from) + 1 || text.length + 1) - 1;
  let feed = -1;
  let carriageReturn = -1;
  for (let start = 0, line = 1; start <= text.length; line++) {
    if (feed < start) feed = next("\n", start);
    if (carriageReturn < start) carriageReturn = next("\r", start);
    const end = Math.min(feed, carriageReturn);
    yield { text: text.slice(start, end), line };
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
}
