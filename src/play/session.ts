import { checkChoice, checkFunction, checkOptions, wrongType } from "../core/errors.ts";
import { Game } from "../core/game.ts";
import type { Point } from "../core/geometry.ts";
import { randomMinefield } from "../core/lay.ts";
import type { Logic } from "../core/level.ts";
import { checkMinefield, type Minefield } from "../core/minefield.ts";
import { FLAG } from "../core/tile.ts";
import { Clock } from "./clock.ts";
import { clickAction, MOUSE_KINDS, Mouse, type MouseKind } from "./mouse.ts";
import {
  type Action,
  applyMove,
  type CellAction,
  checkAction,
  isCellMove,
  type Move,
  timed,
} from "./move.ts";
import { checkRecord, type GameRecord, retryRecord } from "./record.ts";
import { Tracer } from "./trace.ts";

/** "ready" lasts until the first dig, and "laying" while that dig waits for its mines. */
export type Phase = "ready" | "laying" | "playing" | "paused" | "won" | "lost";

export interface Laid {
  readonly minefield: Minefield;
  readonly logic?: Logic;
}

export interface SessionOptions {
  /** Milliseconds from any origin. Default `performance.now`. */
  now?: () => number;
  /** Lays the mines for a first dig. It may throw or reject. A no-guess game needs it; by default the dig is merely safe. */
  lay?: (record: GameRecord, start: Point) => Laid | Promise<Laid>;
  /** Whether to keep a trace of the mouse in the record. Default false. */
  trace?: boolean;
}

/** The cells to draw again, valid during the call. They are none if only the rest of the state changed. */
export type SessionListener = (cells: Int32Array | readonly number[] | "all") => void;

function laySafely(record: GameRecord, start: Point): Laid {
  if (record.noGuess) throw new TypeError("A no-guess game needs the `lay` option to make its board.");
  return { minefield: randomMinefield(record, { start }) };
}

/** A game in time. Moves are ignored while the mines are being laid, in a pause and, but for undo, at the end. */
export class Session {
  /** For reading only: a move made on it would miss the record. */
  readonly game: Game;
  /** The cells that look pressed. */
  pressed: readonly number[] = [];
  /** Why the latest first dig got no mines. The game is then ready for another. */
  layError: Error | undefined;

  private base: GameRecord;
  private readonly options: SessionOptions;
  private readonly moves: Move[] = [];
  private readonly clock: Clock;
  private readonly buttons: Mouse;
  private readonly tracer: Tracer;
  private readonly listeners = new Set<SessionListener>();
  private stage: "ready" | "laying" | "playing" | "paused" = "ready";

  /** Starts from `newRecord(board)`, or carries on from any record. A game under way comes back paused. */
  constructor(record: GameRecord, options: SessionOptions = {}) {
    checkRecord(record);
    checkOptions(options, ["now", "lay", "trace"]);
    this.base = record;
    this.options = options;
    this.game = new Game(record.minefield ?? record, {
      questionMarks: record.questionMarks,
      lay: () => this.base.minefield as Minefield,
    });
    this.clock = new Clock(options.now ?? (() => performance.now()), record.timeMs);
    this.buttons = new Mouse(this.game, record.leftChord);
    this.tracer = new Tracer(record.trace);
    for (const move of record.moves) {
      this.moves.push(move);
      if (applyMove(this.game, move) && move.kind === "dig") this.stage = "paused";
    }
  }

  get phase(): Phase {
    const { state } = this.game;
    return state === "playing" ? this.stage : state;
  }

  get timeMs(): number {
    return this.clock.timeMs;
  }

  /** The cell to point out while nothing is open: a retried, shared or undone board is safe from there. */
  get start(): Point | undefined {
    return this.game.openCount === 0 && this.game.state === "playing"
      ? this.base.minefield?.start
      : undefined;
  }

  /** The record apart from what was played. Unlike `record`, it costs nothing to read. */
  get facts(): Omit<GameRecord, "moves" | "timeMs" | "trace"> {
    return this.base;
  }

  /** A copy of the game so far. */
  get record(): GameRecord {
    const { trace } = this.tracer;
    return { ...this.base, moves: this.moves.slice(), timeMs: this.timeMs, ...(trace && { trace }) };
  }

  /** Calls `listener` after every change but the clock's ticking. Returns a function that stops it. */
  subscribe(listener: SessionListener): () => void {
    checkFunction("A listener", listener);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A tap or the dig key: digs, or chords on an open cell where the settings allow. */
  click(x: number, y: number): void {
    this.play(clickAction(this.game, x, y, this.base.leftChord));
  }

  /** Digs, marks or chords. The cell may be off the board. */
  play(action: CellAction): void {
    checkAction(action);
    if (!this.isPlayable) return;
    const { geometry, position } = this.game;
    const { kind, x, y } = action;
    const digs = kind === "dig" && geometry.contains(x, y) && position.tiles[geometry.cell(x, y)] !== FLAG;
    if (digs && !this.base.minefield) void this.layFor(action);
    else this.commit(action);
  }

  /** Takes a mouse event at a place measured in cells, with fractions, on or off the board. */
  mouse(kind: MouseKind, x: number, y: number): void {
    checkChoice("A mouse event", kind, MOUSE_KINDS);
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw wrongType("The mouse's x and y", "numbers", [x, y]);
    if (!this.isPlayable || this.buttons.isStray(kind)) return;
    if (this.options.trace) this.tracer.add(kind, x, y, this.timeMs);
    const action = this.buttons.handle(kind, Math.floor(x), Math.floor(y));
    if (action && isCellMove(action)) this.play(action);
    else if (action) this.commit(action);
    this.showPressed();
  }

  /** Drops a press, as when the focus goes or a touch turns into a scroll. */
  cancelPress(): void {
    this.buttons.cancel();
    this.showPressed();
  }

  /** Takes back the latest move that changed the board, even a fatal one. The mines stay where they are. */
  undo(): void {
    if (!this.game.canUndo || this.phase === "paused" || this.phase === "laying") return;
    this.cancelPress();
    this.commit({ kind: "undo" });
  }

  pause(): void {
    if (this.phase !== "playing") return;
    this.moves.push({ kind: "pause", time: this.timeMs });
    this.clock.stopAt(this.timeMs);
    this.enter("paused");
  }

  resume(): void {
    if (this.phase !== "paused") return;
    this.clock.start();
    this.enter("playing");
  }

  /** Notes that the player had help, so that the game sets no best time. A finished game keeps its standing. */
  noteHelp(): void {
    if (this.base.helped || this.game.state !== "playing") return;
    this.base = { ...this.base, helped: true };
    this.notify([]);
  }

  setQuestionMarks(on: boolean): void {
    if (on !== this.game.questionMarks) this.commit({ kind: "switch-question-marks" });
  }

  setLeftChord(leftChord: boolean): void {
    this.base = { ...this.base, leftChord };
    this.buttons.leftChord = leftChord;
  }

  /** A new session on the same board. */
  retry(): Session {
    const { questionMarks } = this.game;
    return new Session({ ...retryRecord(this.base), questionMarks }, this.options);
  }

  private get isPlayable(): boolean {
    return this.phase === "ready" || this.phase === "playing";
  }

  /** Runs to its end at once unless `lay` returns a promise. */
  private async layFor(dig: CellAction): Promise<void> {
    const { lay = laySafely } = this.options;
    this.layError = undefined;
    try {
      let laid = lay(this.record, [dig.x, dig.y]);
      if (laid instanceof Promise) {
        this.enter("laying");
        laid = await laid;
      }
      if (!laid?.minefield) throw wrongType("What lay gives", "{ minefield }", laid);
      const { minefield, logic } = laid;
      checkMinefield(minefield, this.base);
      this.base = { ...this.base, minefield, ...(logic && { logic }) };
    } catch (error) {
      this.layError = error instanceof Error ? error : new Error(String(error));
      this.enter("ready");
      return;
    }
    this.commit(dig);
  }

  private commit(action: Action): void {
    const { game, phase, start, timeMs: time } = this;
    this.moves.push(timed(action, time));
    const changed = applyMove(game, action);
    if (changed && (action.kind === "dig" || phase === "won" || phase === "lost")) this.stage = "playing";
    if (this.phase === "playing") this.clock.start();
    else this.clock.stopAt(time);
    if (this.phase !== phase && !this.isPlayable) this.cancelPress();
    if (this.phase !== phase || this.start !== start) this.notify("all");
    else this.notify(changed ? game.changed : []);
  }

  private enter(stage: Session["stage"]): void {
    this.stage = stage;
    this.cancelPress();
    this.notify("all");
  }

  private showPressed(): void {
    const before = this.pressed;
    this.pressed = this.buttons.pressed;
    if (String(before) !== String(this.pressed)) this.notify([...before, ...this.pressed]);
  }

  private notify(cells: Parameters<SessionListener>[0]): void {
    for (const listener of this.listeners) listener(cells);
  }
}
