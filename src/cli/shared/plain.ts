/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** One line of a user's text, made safe for a terminal: anything that could steer it is spelled out. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}

/** One line of JSON. It escapes more than JSON must, so that no name in it can steer a terminal. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
