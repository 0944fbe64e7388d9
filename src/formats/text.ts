import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What every reader takes: the bytes of a file, or its text. */
export type Source = Uint8Array | string;

/** Text from a file as it was saved: UTF-8, or whatever its byte order mark says. */
export function toText(source: Source): string {
  if (typeof source === "string") return source.replace(/^\uFEFF/, "");
  if (source instanceof Uint8Array) return legacyHookDecode(source, "utf-8");
  throw new TypeError("A file is read from a string or a Uint8Array.");
}

/** The lines of a text, whichever system ended them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** The same lines one at a time, for a text that may hold millions. */
export function* eachLine(text: string): Generator<string> {
  const lineEnd = /\r\n|\n|\r/g;
  let start = 0;
  for (let match = lineEnd.exec(text); match; match = lineEnd.exec(text)) {
    yield text.slice(start, match.index);
    start = lineEnd.lastIndex;
  }
  yield text.slice(start);
}
