import type { Command } from "commander";
import { SERVED_BOARD, writeLink } from "../../formats/link.ts";
import type { InputFormat } from "../../formats/read.ts";
import { badInput } from "../shared/exit.ts";
import { fromOption, loadBoard } from "../shared/load-board.ts";
import { addExamples, wholeNumber } from "../shared/options.ts";
import { note, print } from "../shared/output.ts";
import { serveApp } from "../web/server.ts";

interface Options {
  port?: number;
  open: boolean;
  from?: InputFormat;
}

/** A browser keeps games and best times by address, so the port stays the same from run to run. */
const USUAL_PORT = 1990;
const ANY_PORT = 0;
const LAST_PORT = 65_535;
/** Enough for an Expert board. A longer link would flood the console, and at last the command line. */
const LONGEST_PRINTED_LINK = 200;

async function listen(port: number | undefined, link: string | undefined): Promise<string> {
  const address = await serveApp(port ?? USUAL_PORT, link);
  if (address) return address;
  if (port !== undefined) throw badInput(`Port ${port} is in use. Choose another, or leave --port out.`);
  note(`Port ${USUAL_PORT} is in use, so this is another address, with its own saved games and times.`);
  return listen(ANY_PORT, link);
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  await open(address).catch(() => note("No browser could be started. Open the address in one."));
}

async function web(file: string | undefined, { port, open, from }: Options): Promise<void> {
  const link = file === undefined ? undefined : writeLink(await loadBoard(file, from));
  const fragment = link && `#${link.length <= LONGEST_PRINTED_LINK ? link : SERVED_BOARD}`;
  const address = (await listen(port, link)) + (fragment ?? "");
  await print(address);
  note("Play at this address. Press Ctrl+C to stop.");
  if (open) await openBrowser(address);
}

export function define(command: Command): void {
  command
    .description("Serve the game to this machine alone, and open it in the browser.")
    .argument("[file]", "a board to play; - for a program's output, which is shown as it arrives")
    .option("--port <n>", `the port, ${USUAL_PORT} by default; 0 for any`, wholeNumber(ANY_PORT, LAST_PORT))
    .option("--no-open", "only print the address")
    .addOption(fromOption())
    .action(web);
  addExamples(command, "web", "java MineSweeper | minesweeper web -");
}
