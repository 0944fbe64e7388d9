export interface Progress {
  /** Counts more work as done, one unit by default. */
  advance(units?: number): void;
  /** Frees the bar's line for other output, until the next advance. */
  clear(): void;
  /** Takes the bar away. Call it before printing, and on an error too. */
  stop(): void;
}

const ERASE_LINE = "\r\x1b[K";
const SAVE_CURSOR = "\x1b7";

/** A progress bar on standard error, shown only on a terminal. Without a total it just counts. */
export async function startProgress(unit: string, total?: number): Promise<Progress> {
  if (!process.stderr.isTTY) return { advance() {}, clear() {}, stop() {} };
  const { default: bars } = await import("cli-progress");
  const format =
    total === undefined
      ? `{value} ${unit}, {duration_formatted}`
      : `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  // Line wrapping and the cursor are left alone, so that Ctrl+C has nothing to restore.
  const options = { format, barsize: 30, clearOnComplete: true, linewrap: true, hideCursor: null };
  const bar = new bars.SingleBar(options, bars.Presets.shades_classic);
  bar.start(total ?? Number.MAX_SAFE_INTEGER, 0);
  return {
    advance: (units = 1) => bar.increment(units),
    clear: () => void process.stderr.write(ERASE_LINE),
    stop() {
      // The bar returns to the saved cursor, which other output may have left behind.
      process.stderr.write(SAVE_CURSOR);
      bar.stop();
    },
  };
}
