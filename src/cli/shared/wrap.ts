import { wrapAnsi } from "fast-wrap-ansi";

/** Longer lines of prose are hard to read, however wide the terminal. */
const WIDEST_PROSE = 100;
const NARROWEST_PROSE = 20;

/** Undefined off a terminal, where lines stay whole for other programs to read. */
export const width = process.stdout.columns || undefined;

/** Text broken at spaces to fit the terminal. It starts in column `indent`, and so do its later lines. */
export function wrapped(text: string, indent = 0): string {
  if (!width) return text;
  const room = Math.max(NARROWEST_PROSE, Math.min(width, WIDEST_PROSE) - indent - 1);
  return wrapAnsi(text, room).replaceAll("\n", `\n${" ".repeat(indent)}`);
}

/** A paragraph, with the lines after the first set in as far as `lead` is long. */
export function paragraph(text: string, lead = ""): string {
  return `${lead}${wrapped(text, lead.length)}\n`;
}
