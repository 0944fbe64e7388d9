import whenExit from "when-exit";
import { SECOND_MS } from "../play/words.ts";
import { App, type Request } from "./app.ts";
import { Controls } from "./controls.ts";
import { startBackground } from "./io/background.ts";
import type { Input } from "./io/input.ts";
import { Saves, usualFolder } from "./io/saves.ts";
import { Terminal } from "./io/terminal.ts";
import { composeFrame, type Frame } from "./view/frame.ts";
import { choosePalette } from "./view/palette.ts";

/** The most play that a power cut can lose. */
const AUTOSAVE_MS = 3000;

/** How a sitting ended. */
export interface Farewell {
  /** Whether a game was left unfinished, and if it could not be saved, why. */
  readonly unfinished: boolean;
  readonly saveError: Error | undefined;
}

/**
 * Plays in the terminal until the process ends, by a key, a signal or a crash. However it does, the game is
 * saved and the terminal given back, and then `onLeave` is called.
 */
export function runGame(request: Request, onLeave: (farewell: Farewell) => void): void {
  const terminal = new Terminal();
  const palette = choosePalette(process.stdout);
  const app = new App(request, new Saves(usualFolder()), changed);
  const controls = new Controls(app, () => process.exit());
  let frame: Frame;
  let nextFrame: NodeJS.Immediate | undefined;
  let nextTick: NodeJS.Timeout | undefined;
  let nextSave: NodeJS.Timeout | undefined;
  let hasLeft = false;

  function draw(): void {
    const { phase, timeMs } = app.round.session;
    nextFrame = undefined;
    frame = composeFrame(app, terminal.size, palette);
    terminal.draw(frame.lines);
    clearTimeout(nextTick);
    if (phase === "playing") nextTick = setTimeout(redraw, SECOND_MS - (timeMs % SECOND_MS));
  }

  /** Everything that one read of the input changes goes into one frame. */
  function redraw(): void {
    if (!nextFrame) nextFrame = setImmediate(draw);
  }

  function redrawAll(): void {
    terminal.take();
    redraw();
  }

  function autosave(): void {
    const hadFailed = app.saveError !== undefined;
    nextSave = undefined;
    app.save();
    if (app.saveError && !hadFailed) app.round.say(`Games cannot be saved: ${app.saveError.message}`);
  }

  function changed(): void {
    if (!nextSave) nextSave = setTimeout(autosave, AUTOSAVE_MS);
    redraw();
  }

  function suspend(): void {
    const { session } = app.round;
    const wasRunning = session.phase === "playing";
    session.pause();
    app.save();
    terminal.suspend();
    if (wasRunning) session.resume();
    redraw();
  }

  function onInput(input: Input): void {
    const key = input.type === "key" ? input.name : undefined;
    if (key === "ctrl+c") process.exit();
    else if (key === "ctrl+z") suspend();
    else if (key === "ctrl+l") terminal.take();
    else controls.handle(input, frame);
    redraw();
  }

  function leave(): void {
    if (hasLeft) return;
    hasLeft = true;
    app.save();
    terminal.giveBack();
    onLeave({ unfinished: app.unfinished !== undefined, saveError: app.saveError });
  }

  whenExit(leave);
  // This comes before the error is printed, which on the game's own screen would vanish with it.
  process.on("uncaughtExceptionMonitor", leave);
  process.on("SIGTSTP", suspend);
  process.stdout.on("resize", redrawAll);
  terminal.take();
  terminal.listen(onInput, () => process.exit());
  draw();
  void startBackground();
}
