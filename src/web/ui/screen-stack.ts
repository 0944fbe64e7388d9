import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { complain } from "./notices.ts";

/** The screens that lie over the game, the top one last. */
export const screenStack = signal<readonly JSX.Element[]>([]);

/** Shows a screen once its code has loaded. Asking again for the one on top does nothing. */
export async function pushScreen(loading: Promise<JSX.Element>): Promise<void> {
  try {
    const screen = await loading;
    if (screenStack.peek().at(-1)?.type !== screen.type) screenStack.value = [...screenStack.peek(), screen];
  } catch {
    complain("That part of the game could not be loaded. Check the connection, then reload the page.");
  }
}

export function closeScreen(): void {
  screenStack.value = screenStack.peek().slice(0, -1);
}

export function closeAllScreens(): void {
  screenStack.value = [];
}
