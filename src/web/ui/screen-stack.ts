import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { complain } from "./notices.ts";

/** The screens that lie over the game, the top one last. */
export const screenStack = signal<readonly JSX.Element[]>([]);

/** Shows a screen once its code has loaded. It takes the place of any other of its kind. */
export async function pushScreen(loading: Promise<JSX.Element>): Promise<void> {
  try {
    const screen = await loading;
    const below = screenStack.peek().filter(({ type }) => type !== screen.type);
    screenStack.value = [...below, screen];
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
