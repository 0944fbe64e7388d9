/** Text in one style, which is the parameters of a "select graphic rendition" code, or none. */
export interface Span {
  readonly text: string;
  readonly style: string;
  /** The key that a click on it stands for. */
  readonly key?: string;
}

export type Line = readonly Span[];

const RESET = "\x1b[m";
const CLEAR_SCREEN = "\x1b[2J";
const CLEAR_TO_LINE_END = "\x1b[K";

export function span(text: string, style = ""): Span {
  return { text, style };
}

export function widthOf(line: Line): number {
  return line.reduce((width, { text }) => width + text.length, 0);
}

export function spanAt(line: Line, column: number): Span | undefined {
  let end = 0;
  return line.find(({ text }) => {
    end += text.length;
    return column < end;
  });
}

/** The codes that turn one line into another. Spans that keep their text, style and place are skipped. */
function redrawLine(index: number, before: Line, after: Line): string {
  let codes = "";
  let style = "";
  let cursor = -1;
  let column = 0;
  let oldColumn = 0;
  const moveCursor = () => (cursor === column ? "" : `\x1b[${index + 1};${column + 1}H`);
  for (const [at, next] of after.entries()) {
    const old: Span | undefined = before[at];
    if (column !== oldColumn || old?.text !== next.text || old.style !== next.style) {
      codes += moveCursor() + (next.style === style ? "" : `\x1b[0;${next.style || 0}m`) + next.text;
      style = next.style;
      cursor = column + next.text.length;
    }
    column += next.text.length;
    oldColumn += old?.text.length ?? 0;
  }
  if (style) codes += RESET;
  return widthOf(before) > column ? codes + moveCursor() + CLEAR_TO_LINE_END : codes;
}

/** Remembers what the terminal shows, so that a frame costs only what changed. */
export class Screen {
  private shown: readonly Line[] | undefined;

  /** Makes the next frame start from a blank screen, as after a resize. */
  forget(): void {
    this.shown = undefined;
  }

  /** The codes that bring the terminal to this frame. */
  update(frame: readonly Line[]): string {
    const { shown = [] } = this;
    let codes = this.shown ? "" : RESET + CLEAR_SCREEN;
    for (let index = 0; index < Math.max(frame.length, shown.length); index++) {
      codes += redrawLine(index, shown[index] ?? [], frame[index] ?? []);
    }
    this.shown = frame;
    return codes;
  }
}
