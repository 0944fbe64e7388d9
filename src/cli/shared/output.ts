import { once } from "node:events";

/** Pieces are gathered up to this many characters, so that small ones do not cost a system call each. */
const BATCH_LENGTH = 1 << 16;
/** Pieces that are slow to make are not held back for a full batch. */
const BATCH_MS = 100;

/** Writes to standard output, waiting while the reader is behind. A closed pipe ends the process quietly. */
export async function write(
  data: string | Uint8Array,
  to: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  if (!to.write(data)) await once(to, "drain");
}

/** Writes a result and a line end to standard output. */
export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** Writes pieces as they are made, so that memory stays flat. What came before an error is kept. */
export async function writeAll(pieces: Iterable<string | Uint8Array>): Promise<void> {
  // On a terminal, results must keep their place among notes.
  const batchLength = process.stdout.isTTY ? 0 : BATCH_LENGTH;
  let batch = "";
  let due = performance.now() + BATCH_MS;
  try {
    for (const piece of pieces) {
      const isText = typeof piece === "string";
      if (isText) batch += piece;
      if (isText && batch.length < batchLength && performance.now() < due) continue;
      await write(batch);
      batch = "";
      due = performance.now() + BATCH_MS;
      if (!isText) await write(piece);
    }
  } finally {
    await write(batch);
  }
}

/** Tells the user something that is no result, on standard error. */
export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}
