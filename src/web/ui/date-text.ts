const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** In the player's own language and time zone. An imported game may have no date, or one that cannot be. */
export function dateText(date: number): string {
  return new Date(date).getTime() ? FORMAT.format(date) : "";
}
