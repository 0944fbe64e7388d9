import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { MouseKind } from "../../play/mouse.ts";

/** Columns and lines are the terminal's, from 0. */
export type Input =
  | { type: "key"; name: string; shift: boolean }
  | { type: "mouse"; kind: MouseKind; column: number; line: number }
  | { type: "wheel"; dx: number; dy: number }
  | { type: "blur" };

/** How long a lone Escape waits to see whether it begins a longer code. */
const ESCAPE_WAIT_MS = 150;
const FOCUS_LOST = "\x1b[O";
const MOUSE_REPORT = "\x1b[<";
/** Terminals that lack the modern report send this and three characters, which must not pass for keys. */
const OLD_MOUSE_REPORT = "\x1b[M";
const OLD_REPORT_LENGTH = 3;

// The bits of a report's first number.
const BUTTON = 3;
const SHIFT = 4;
const ALT_OR_CTRL = 8 | 16;
const MOTION = 32;
const WHEEL = 64;
const EXTRA_BUTTONS = 128;

const LEFT = 0;
const RIGHT = 2;
const PRESSES = ["lc", "mc", "rc"] as const;
const RELEASES = ["lr", "mr", "rr"] as const;

/** Makes a function that reads the `code;column;line` of a mouse report, with its closing letter. */
function reportReader(): (report: string) => Input | undefined {
  // Ctrl or Alt turns the left button into the right one, and may be let go before the button is.
  let leftActsAs = LEFT;
  return (report) => {
    const parts = /^(\d+);(-?\d+);(-?\d+)([Mm])$/.exec(report);
    const code = Number(parts?.[1]);
    if (!parts || code & EXTRA_BUTTONS) return undefined;
    const button = code & BUTTON;
    if (code & WHEEL) {
      const step = button % 2 === 0 ? -1 : 1;
      const sideways = button >= RIGHT || code & SHIFT;
      return { type: "wheel", dx: sideways ? step : 0, dy: sideways ? 0 : step };
    }
    const place = { type: "mouse", column: Number(parts[2]) - 1, line: Number(parts[3]) - 1 } as const;
    if (code & MOTION || button === BUTTON) return { ...place, kind: "mv" };
    const isPress = parts[4] === "M";
    if (isPress && button === LEFT) leftActsAs = code & ALT_OR_CTRL ? RIGHT : LEFT;
    const kind = (isPress ? PRESSES : RELEASES)[button === LEFT ? leftActsAs : button];
    return { ...place, kind: kind === "lc" && code & SHIFT ? "sc" : kind };
  };
}

function keyInput({ name, sequence = "", ctrl, meta, shift = false }: Key): Input {
  const prefix = ctrl ? "ctrl+" : meta && name !== "escape" ? "alt+" : "";
  return { type: "key", name: prefix + (name ?? sequence), shift };
}

/**
 * Reports the keys and mouse events in a terminal's input, however its reads are split. Node decodes the
 * keys. It hands over a mouse report as an unknown code and then single characters, which are gathered here.
 */
export function listenForInput(stream: NodeJS.ReadableStream, onInput: (input: Input) => void): void {
  const readReport = reportReader();
  let report: string | undefined;
  let toSkip = 0;
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stream.on("keypress", (_, key: Key) => {
    const { sequence = "" } = key;
    if (report !== undefined && /^[-\d;]$/.test(sequence)) {
      report += sequence;
      return;
    }
    const gathered = report;
    report = undefined;
    if (gathered !== undefined && /^m$/i.test(sequence)) {
      const input = readReport(gathered + sequence);
      if (input) onInput(input);
    } else if (sequence === MOUSE_REPORT) report = "";
    else if (sequence === OLD_MOUSE_REPORT) toSkip = OLD_REPORT_LENGTH;
    else if (sequence === FOCUS_LOST) onInput({ type: "blur" });
    else if (toSkip > 0) toSkip--;
    else if (key.name !== "undefined") onInput(keyInput(key));
  });
}
