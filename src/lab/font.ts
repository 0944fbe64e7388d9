export interface Font {
  /** A CSS font family list. */
  readonly family: string;
  /** In pixels. */
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
}

export const DEFAULT_FONT: Font = { family: "sans-serif", size: 12, bold: false, italic: false };

const CSS_FONT = /^((?:(?:bold|italic|normal) +)*)(\d+(?:\.\d+)?)px +(\S.*)$/i;

function parseFont(text: string): Font {
  const [, style, size, family] = CSS_FONT.exec(text.trim()) ?? [];
  if (!family) throw new RangeError(`A font is written like "bold 20px serif", not "${text}".`);
  return { family, size: Number(size), bold: /bold/i.test(style), italic: /italic/i.test(style) };
}

/** The font that results from changing some of another's parts, or from its CSS form. */
export function changedFont(font: Font, change: Partial<Font> | string): Font {
  const changed = typeof change !== "object" ? parseFont(String(change)) : { ...font, ...change };
  if (typeof changed.family !== "string") throw new TypeError("A font's family is a string.");
  if (Number.isFinite(changed.size) && changed.size > 0) return changed;
  throw new RangeError(`A font's size is a positive number of pixels, not ${changed.size}.`);
}
