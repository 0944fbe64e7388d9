import type { Coach } from "./coach.ts";
import type { Player } from "./player.ts";

/** The board and the list of speeds need the arrows themselves, and a button needs the space bar. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  const within = (selector: string) => (target as Element).closest(selector) !== null;
  return key === " " ? within("button, select") : key.length > 1 && within("[role=grid], select");
}

/** Listens for the review's keys inside `screen`. Returns a function that stops. */
export function listenToKeys(screen: HTMLElement, player: Player, coach: Coach): () => void {
  const actions: Record<string, (() => void) | undefined> = {
    arrowleft: () => player.step(-1),
    arrowright: () => player.step(1),
    ",": () => player.step(-1),
    ".": () => player.step(1),
    "[": () => player.leap(-1),
    "]": () => player.leap(1),
    home: () => player.goTo(0),
    end: () => player.goTo(player.lastMoment),
    " ": () => player.togglePlaying(),
    c: () => coach.toggleChances(),
    h: () => (coach.lesson.peek() ? coach.turn(1) : coach.explain()),
  };
  function keydown(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey, metaKey } = event;
    // Escape closes the explanation first, and only then the screen.
    const action = key === "Escape" && coach.lesson.peek() ? () => coach.close() : actions[key.toLowerCase()];
    const isShortcut = (ctrlKey || altKey || metaKey) && !event.getModifierState("AltGraph");
    if (!action || isShortcut || (key !== "Escape" && isTaken(event))) return;
    event.preventDefault();
    action();
  }
  screen.addEventListener("keydown", keydown);
  return () => screen.removeEventListener("keydown", keydown);
}
