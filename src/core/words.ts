export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** "1 mine", "2 mines". */
export function some(count: number, noun: string): string {
  return `${count} ${plural(count, noun)}`;
}

/** "1,500". The first call of `toLocaleString` would take longer than a frame. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
