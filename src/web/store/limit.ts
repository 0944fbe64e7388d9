const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 64;

/** Throws for a file, or a line of a history, that is too large to read at once. */
export function checkLimit(name: string, bytes: number): void {
  if (bytes > MOST_MEGABYTES * MEGABYTE)
    throw new Error(`${name} is over the limit of ${MOST_MEGABYTES} MB.`);
}
