import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What every reader takes: the bytes of a file, or its text. */
export type Source = Uint8Array | string;

/** Text from a file as it was saved: UTF-8, or whatever its byte order mark says. */
export function toText(source: Source): string {
  return typeof source === "string" ? source.replace(/^\uFEFF/, "") : legacyHookDecode(source, "utf-8");
}

/** The lines of a text, whichever system ended them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}
