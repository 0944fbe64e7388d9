/** Control characters, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** One line of a user's text, made safe for a terminal: anything that could steer it is spelled out. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}
