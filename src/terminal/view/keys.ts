import type { App } from "../app.ts";
import { type Line, type Span, span, widthOf } from "../io/screen.ts";
import { BOLD } from "./palette.ts";

/** What is printed on the key, what it does, and the key's name if a click can stand for it. */
type Entry = readonly [cap: string, does: string, key?: string];

const GAP = span("  ");

const UNDO: Entry = ["U", "undo", "u"];
const QUIT: Entry = ["Q", "quit", "q"];
const NEW: Entry = ["N", "new", "n"];
const RETRY: Entry = ["R", "retry", "r"];
const ON_CELLS: readonly Entry[] = [
  ["←↓↑→", "move"],
  ["Space", "dig"],
  ["F", "flag"],
];

/** The keys that matter now, in groups that each start a line. */
function entriesFor({ round, isNoGuess }: App): readonly (readonly Entry[])[] {
  const { coach, isOver } = round;
  if (coach.page) {
    const next: Entry = ["?", coach.hasNextPage ? "next step" : "again", "?"];
    return [[next, ["Esc", "close", "escape"], ...ON_CELLS, QUIT]];
  }
  const mode: Entry = ["G", isNoGuess ? "to classic" : "to no-guess", "g"];
  if (isOver) return [[NEW, RETRY, UNDO, ["E", "save replay", "e"], ["1 2 3", "level"], mode, QUIT]];
  return [
    [...ON_CELLS, ["?", "hint", "?"], ["P", "probabilities", "p"], UNDO, ["Esc", "pause", "escape"]],
    [NEW, RETRY, ["1", "beginner", "1"], ["2", "intermediate", "2"], ["3", "expert", "3"], mode, QUIT],
  ];
}

/** The list of keys, wrapped to a width. */
export function keyLines(app: App, width: number): Line[] {
  const lines: Span[][] = [];
  for (const group of entriesFor(app)) {
    let line: Span[] | undefined;
    for (const [cap, does, key] of group) {
      const entry = [
        { ...span(cap, BOLD), key },
        { ...span(` ${does}`), key },
      ];
      if (line && widthOf([...line, GAP, ...entry]) <= width) {
        line.push(GAP, ...entry);
      } else {
        line = entry;
        lines.push(line);
      }
    }
  }
  return lines;
}
