import { stopBot, toggleBot } from "../help/bot.ts";
import { toggleChances } from "../help/chances.ts";
import { closeHint, hintOrNext } from "../help/hint.ts";
import { openGuide, openMenu, openNewGame, openStatistics } from "../screens.tsx";
import { screenStack } from "../ui/screen-stack.ts";
import { togglePause } from "./pausing.ts";
import { newGame, retry } from "./starting.ts";
import { undo } from "./undo.ts";

interface Shortcut {
  readonly key: string;
  readonly does: string;
  run(): void;
}

function putAway(): void {
  closeHint();
  stopBot();
}

/** The keys that work anywhere on the game's page. The guide lists them from here. */
export const SHORTCUTS: readonly Shortcut[] = [
  { key: "F2", does: "New game", run: newGame },
  { key: "N", does: "Choose a board", run: openNewGame },
  { key: "R", does: "Retry this board", run: retry },
  { key: "U", does: "Undo", run: undo },
  { key: "P", does: "Pause or resume", run: togglePause },
  { key: "H", does: "Hint, then its next step", run: hintOrNext },
  { key: "C", does: "Show or hide the chances", run: toggleChances },
  { key: "B", does: "Start or stop the bot", run: toggleBot },
  { key: "Escape", does: "Close a hint or a screen", run: putAway },
  { key: "S", does: "Statistics", run: openStatistics },
  { key: "M", does: "Menu", run: openMenu },
  { key: "?", does: "How to play", run: openGuide },
];

function actionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (ctrlKey || metaKey) return key === "z" && !shiftKey ? undo : undefined;
  return altKey ? undefined : SHORTCUTS.find((other) => other.key.toLowerCase() === key.toLowerCase())?.run;
}

export function listenToShortcuts(): void {
  addEventListener("keydown", (event) => {
    const action = screenStack.peek().length === 0 && !event.repeat && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
