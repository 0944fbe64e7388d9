import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Appearance } from "../board/view.ts";
import { preferences } from "../store/preferences.ts";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => {
    state.value = list.matches;
  });
  return state;
}

const prefersDark = matches("(prefers-color-scheme: dark)");
const prefersStillness = matches("(prefers-reduced-motion: reduce)");
export const hasTouch = matches("(any-pointer: coarse)");

/** How boards look, from the player's settings and the system's. */
export const appearance = computed((): Appearance => {
  const { theme, turnBoards } = preferences.value;
  const system = prefersDark.value ? "dark" : "light";
  return {
    scheme: theme === "system" ? system : theme,
    mayTurn: turnBoards,
    animated: !prefersStillness.value,
  };
});

effect(() => {
  const root = document.documentElement;
  root.dataset.scheme = appearance.value.scheme;
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(root).backgroundColor);
});
