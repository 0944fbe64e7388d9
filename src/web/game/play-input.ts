// What the board shows of a session, and what each gesture does in it.
import { effect, signal } from "@preact/signals";
import { COVERED, isOpen } from "../../core/tile.ts";
import { clickAction } from "../../play/mouse.ts";
import type { Session } from "../../play/session.ts";
import type { BoardInput, BoardModel } from "../board/model.ts";
import { session } from "./current.ts";

export type Tool = "dig" | "flag";

/** What a tap does to a covered cell. A long press does the other. */
export const tool = signal<Tool>("dig");

effect(() => {
  session.value;
  tool.value = "dig";
});

export function modelOf(session: Session): BoardModel {
  const { game } = session;
  return {
    cols: game.cols,
    rows: game.rows,
    tileAt: (cell) => (session.phase === "paused" ? COVERED : game.shownTile(cell)),
    isPressed: (cell) => session.pressed.includes(cell),
    subscribe: (onChange) => session.subscribe(onChange),
  };
}

export function inputOf(session: Session): BoardInput {
  const { game } = session;
  const isCovered = (x: number, y: number) => !isOpen(game.position.tiles[game.geometry.cell(x, y)]);
  const mark = (x: number, y: number) => session.play({ kind: "mark", x, y });
  /** Chords whatever the setting, since a key or a finger has no second button. */
  const dig = (x: number, y: number) => session.play(clickAction(game, x, y, true));
  return {
    mouse: (kind, x, y) => session.mouse(kind, x, y),
    cancel: () => session.cancelPress(),
    tap: (x, y) => (tool.peek() === "flag" && isCovered(x, y) ? mark(x, y) : session.click(x, y)),
    hold: (x, y) => (tool.peek() === "dig" && isCovered(x, y) ? mark(x, y) : dig(x, y)),
    key(key, x, y) {
      if (key === "f") mark(x, y);
      else if (key !== "enter" && key !== " ") return false;
      else if (session.phase === "paused") session.resume();
      else dig(x, y);
      return true;
    },
  };
}
