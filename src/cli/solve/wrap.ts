/** Longer lines of prose are hard to read, however wide the terminal. */
const WIDEST_PROSE = 100;

/** Undefined off a terminal, where lines stay whole for other programs to read. */
export const width = process.stdout.columns || undefined;

/** A paragraph, with the lines after the first set in as far as `lead` is long. */
export function paragraph(text: string, lead = ""): string {
  if (!width) return `${lead}${text}\n`;
  const room = Math.max(1, Math.min(width, WIDEST_PROSE) - lead.length - 1);
  const lines = text.match(new RegExp(`\\S(?:.{0,${room - 1}}(?= |$)|\\S*)`, "g")) ?? [];
  return `${lead}${lines.join(`\n${" ".repeat(lead.length)}`)}\n`;
}
