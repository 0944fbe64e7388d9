import type { Game } from "../core/game.ts";
import { COVERED, isOpen, QUESTION } from "../core/tile.ts";
import type { Action, CellAction } from "./move.ts";

/**
 * Mouse events, by their names in the RawVF replay format: `mv` move; `lc` and `lr` left press and release,
 * and likewise right and middle; `sc` left press with Shift; `cc` second button pressed; `pf` a flag placed
 * before the recording; `mt` question marks switched.
 */
export const MOUSE_KINDS = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "cc", "pf", "mt"] as const;
export type MouseKind = (typeof MOUSE_KINDS)[number];

function isOpenAt({ geometry, position }: Game, x: number, y: number): boolean {
  return geometry.contains(x, y) && isOpen(position.tiles[geometry.cell(x, y)]);
}

/** What a left click, a tap or the dig key does at a cell. */
export function clickAction(game: Game, x: number, y: number, leftChord: boolean): CellAction {
  return { kind: leftChord && isOpenAt(game, x, y) ? "chord" : "dig", x, y };
}

/** Turns mouse events into moves as the classic game does, for live play and for replays. */
export class Mouse {
  leftChord: boolean;

  private readonly game: Game;
  private left = false;
  private right = false;
  private middle = false;
  private shift = false;
  /** Whether releasing the left button will dig. A chord disarms it. */
  private armed = false;
  /** A right press that marked nothing. It counts as a click only if no chord comes of it. */
  private owed: CellAction | undefined;
  private x = -1;
  private y = -1;

  /** The game is only read: the caller plays the moves. */
  constructor(game: Game, leftChord: boolean) {
    this.game = game;
    this.leftChord = leftChord;
  }

  /** The cells that look pressed: those that letting go might dig. */
  get pressed(): number[] {
    const { game, x, y } = this;
    if (!game.geometry.contains(x, y)) return [];
    const chording = this.middle || (this.left && (this.right || this.shift));
    if (!chording && !this.armed) return [];
    const cell = game.geometry.cell(x, y);
    const wide = chording || clickAction(game, x, y, this.leftChord).kind === "chord";
    const { tiles } = game.position;
    const cells = wide ? [cell, ...game.geometry.neighbours(cell)] : [cell];
    return cells.filter((other) => tiles[other] === COVERED || tiles[other] === QUESTION);
  }

  /** Takes an event at a cell, which may be off the board, and returns the move it makes, if any. */
  handle(kind: MouseKind, x: number, y: number): Action | undefined {
    this.x = x;
    this.y = y;
    switch (kind) {
      case "lr":
        return this.releaseLeft();
      case "rc":
        return this.pressRight();
      case "rr":
        return this.releaseRight();
      case "mr":
        this.middle = false;
        return this.here("chord");
      case "pf":
        return this.here("mark");
      case "mt":
        return { kind: "switch-question-marks" };
      case "lc":
      case "sc":
        this.left = this.armed = true;
        this.shift ||= kind === "sc";
        break;
      case "cc":
        this.left = this.right = true;
        break;
      case "mc":
        this.middle = true;
    }
    return undefined;
  }

  /** Forgets the buttons that are down. */
  cancel(): void {
    this.left = this.right = this.middle = false;
    this.disarm();
  }

  /** Whether the event lets go of a button that is not down, as after a cancel or a press elsewhere. */
  isStray(kind: MouseKind): boolean {
    return (kind === "lr" && !this.left) || (kind === "rr" && !this.right) || (kind === "mr" && !this.middle);
  }

  private here(kind: CellAction["kind"]): CellAction {
    return { kind, x: this.x, y: this.y };
  }

  private pressRight(): Action | undefined {
    const { game, x, y } = this;
    this.right = true;
    if (this.left) return undefined;
    if (game.geometry.contains(x, y) && !isOpenAt(game, x, y)) return this.here("mark");
    this.owed = this.here("mark");
    return undefined;
  }

  private releaseLeft(): Action | undefined {
    const click = this.armed ? clickAction(this.game, this.x, this.y, this.leftChord) : undefined;
    const action = this.right || this.shift ? this.here("chord") : click;
    this.left = false;
    this.disarm();
    return action;
  }

  private releaseRight(): Action | undefined {
    const action = this.left ? this.here("chord") : this.owed;
    this.right = false;
    this.disarm();
    return action;
  }

  private disarm(): void {
    this.armed = this.shift = false;
    this.owed = undefined;
  }
}
