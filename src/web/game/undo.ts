import { signal } from "@preact/signals";
import { stopBot } from "../help/bot.ts";
import { session } from "./current.ts";

/** Counts the undos, for whatever must notice one without searching the moves after each. */
export const undos = signal(0);

export function undo(): void {
  stopBot();
  session.peek().undo();
  undos.value++;
}
