import type { Point } from "../core/geometry.ts";
import { LEVELS } from "../core/level.ts";
import type { App } from "./app.ts";
import type { Input } from "./io/input.ts";
import { spanAt } from "./io/screen.ts";
import type { Frame } from "./view/frame.ts";

/** Cells that a move with Shift covers, and that a notch of the wheel scrolls. */
const LEAP = 5;
const WHEEL_STEP = 3;
const OFF_BOARD: Point = [-1, -1];

const STEPS: Readonly<Record<string, Point>> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** Other keys that do what a listed one does. Enter arrives as "return". */
const ALIASES: Readonly<Record<string, string>> = {
  ...{ h: "left", j: "down", k: "up", l: "right" },
  ...{ a: "left", s: "down", w: "up", d: "right" },
  ...{ return: "space", enter: "space", f2: "n", "/": "?" },
};

/** The keys that leave the game on the screen for another. */
const RESTARTS: Readonly<Record<string, (app: App) => void>> = {
  n: (app) => app.newGame(),
  r: (app) => app.retry(),
  g: (app) => app.newGame(undefined, !app.isNoGuess),
  1: (app) => app.newGame(LEVELS.beginner),
  2: (app) => app.newGame(LEVELS.intermediate),
  3: (app) => app.newGame(LEVELS.expert),
};

/** Turns keys and the mouse into what they do in the game. */
export class Controls {
  private readonly app: App;
  private readonly quit: () => void;
  /** The key that was just pressed, if it must be pressed again to take effect. */
  private asked: string | undefined;

  constructor(app: App, quit: () => void) {
    this.app = app;
    this.quit = quit;
  }

  /** `frame` is what the player was looking at. */
  handle(input: Input, frame: Frame): void {
    const { session, viewport } = this.app.round;
    if (input.type === "key") this.press(ALIASES[input.name] ?? input.name, input.shift);
    else if (input.type === "mouse") this.point(input, frame);
    else session.cancelPress();
    if (input.type !== "wheel") return;
    viewport.x.scroll(input.dx * WHEEL_STEP);
    viewport.y.scroll(input.dy * WHEEL_STEP);
  }

  private point({ kind, column, line }: Input & { type: "mouse" }, frame: Frame): void {
    const { round } = this.app;
    const cell = frame.cellAt(column, line);
    const key = kind === "lc" ? spanAt(frame.lines[line] ?? [], column)?.key : undefined;
    if (key) {
      this.press(key, false);
    } else if (round.session.phase === "paused") {
      if (kind === "lc") round.session.resume();
    } else {
      if (cell) {
        this.dismissNotice();
        round.viewport.pointAt(cell);
      }
      round.session.mouse(kind, ...(cell ?? OFF_BOARD));
    }
  }

  private dismissNotice(): void {
    this.app.round.notice = undefined;
    this.asked = undefined;
  }

  private press(key: string, shift: boolean): void {
    const { app, asked } = this;
    const { round } = app;
    const ask = (question: string) => {
      this.asked = key;
      round.say(`Press ${key.toUpperCase()} again to ${question}`);
    };
    this.dismissNotice();
    if (key === "q") {
      app.save();
      if (asked === key || !app.saveError || !app.unfinished) this.quit();
      else ask(`quit and lose this game. It cannot be saved: ${app.saveError.message}`);
    } else if (key in RESTARTS) {
      if (asked === key || !round.isUnderWay) RESTARTS[key](app);
      else ask("give up this game and start again.");
    } else if (round.session.phase === "paused") {
      round.session.resume();
    } else if (!this.moveCursor(key, shift)) {
      this.act(key);
    }
  }

  private moveCursor(key: string, shift: boolean): boolean {
    const { viewport } = this.app.round;
    const step = STEPS[key];
    const reach = shift ? LEAP : 1;
    if (step) viewport.moveBy(step[0] * reach, step[1] * reach);
    else if (key === "pageup") viewport.moveBy(0, -viewport.y.shown);
    else if (key === "pagedown") viewport.moveBy(0, viewport.y.shown);
    else if (key === "home") viewport.moveBy(-viewport.x.shown, 0);
    else if (key === "end") viewport.moveBy(viewport.x.shown, 0);
    else return false;
    return true;
  }

  private act(key: string): void {
    const { round } = this.app;
    const { session, viewport, coach } = round;
    const [x, y] = viewport.cursor;
    // A cursor that cannot be seen is shown before it is used.
    if ((key === "space" || key === "f") && !viewport.showsCursor) viewport.showsCursor = true;
    else if (key === "space") session.click(x, y);
    else if (key === "f") session.play({ kind: "mark", x, y });
    else if (key === "u") session.undo();
    else if (key === "?") round.hint();
    else if (key === "p") coach.toggleChances();
    else if (key === "e") void round.saveReplay();
    else if (key === "escape" && (coach.page || coach.isThinking)) coach.closeHint();
    else if (key === "escape") session.pause();
  }
}
