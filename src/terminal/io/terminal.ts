import { closeSync, constants, openSync, readFileSync } from "node:fs";
import { ReadStream } from "node:tty";
import { MinesweeperError } from "../../core/errors.ts";
import type { Size } from "../../core/geometry.ts";
import { type Input, listenForInput } from "./input.ts";
import { type Line, Screen } from "./screen.ts";

// In order: the alternate screen; reports of mouse buttons, of drags, in the modern form, and of focus;
// then no line wrapping and no cursor. Leaving undoes each.
const ENTER = "\x1b[?1049h\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?7l\x1b[?25l";
const LEAVE = "\x1b[m\x1b[?25h\x1b[?7h\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?1049l";

const OWN_PROCESS_GROUP = 0;
const KEYBOARD = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";
/** For a serial line or a bare pseudo-terminal, which reports no size. */
const USUAL_SIZE: Size = { cols: 80, rows: 24 };

function noTerminal(why: string): MinesweeperError {
  const advice = 'Run it in a terminal window (over SSH, with "ssh -t"), or try "minesweeper web".';
  return new MinesweeperError("bad-input", `The game needs a terminal, and ${why}. ${advice}`);
}

/** Throws a MinesweeperError unless standard output can show the game. */
export function checkTerminal(): void {
  if (!process.stdout.isTTY) throw noTerminal("its output is not going to one");
  if (process.env.TERM === "dumb") throw noTerminal("this one cannot move its cursor (TERM is dumb)");
}

/** A spare Enter, meant for the program that made the board, would otherwise dig. */
function dropTypedAhead(): void {
  if (process.platform === "win32") return;
  const device = openSync(KEYBOARD, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    readFileSync(device);
  } catch {
    // The read ends by failing, when nothing more is waiting.
  }
  closeSync(device);
}

/** Standard input may have been a pipe that brought the board, and then the keys come from the device. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY) return process.stdin;
  try {
    dropTypedAhead();
    return new ReadStream(openSync(KEYBOARD, "r+"));
  } catch {
    throw noTerminal("there is no keyboard to read");
  }
}

/** The user's terminal, taken over for the game and given back as it was. */
export class Terminal {
  private readonly keyboard = openKeyboard();
  private readonly screen = new Screen();
  private taken = false;

  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns && rows ? { cols: columns, rows } : USUAL_SIZE;
  }

  /** `onGone` is called when the terminal closes under the game. */
  listen(onInput: (input: Input) => void, onGone: () => void): void {
    listenForInput(this.keyboard, onInput);
    this.keyboard.on("end", onGone).on("error", onGone);
  }

  /** Also starts from a blank screen again, if the terminal is taken already. */
  take(): void {
    this.screen.forget();
    if (this.taken) return;
    this.taken = true;
    this.keyboard.setRawMode(true);
    process.stdout.write(ENTER);
  }

  giveBack(): void {
    if (!this.taken) return;
    this.taken = false;
    process.stdout.write(LEAVE);
    this.keyboard.setRawMode(false);
  }

  /** Stops the whole job, as Ctrl+Z does outside raw mode, and returns once the shell brings it back. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.giveBack();
    const listeners = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(OWN_PROCESS_GROUP, "SIGTSTP");
    for (const listener of listeners) process.on("SIGTSTP", listener);
    this.take();
  }

  draw(frame: readonly Line[]): void {
    const codes = this.taken ? this.screen.update(frame) : "";
    if (codes) process.stdout.write(codes);
  }
}
