const LONGEST_QUOTE = 60;
/** A list of points is worth showing, and anything deeper is not. */
const DEEPEST_LIST = 1;

/** Any value, briefly, for an error message. */
export function quote(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (value === null || typeof value !== "object") return String(value);
  if (!Array.isArray(value)) return "an object";
  if (depth > DEEPEST_LIST) return "[…]";
  const items = value.slice(0, LONGEST_QUOTE).map((item) => quote(item, depth + 1));
  const text = items.join(", ");
  return `[${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}]`;
}
