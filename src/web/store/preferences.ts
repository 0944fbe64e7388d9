import { signal } from "@preact/signals";
import * as v from "valibot";
import { checkLevel, LEVELS, LOGIC_GRADES } from "../../core/level.ts";
import { onStoredElsewhere, readStored, writeStored } from "./local.ts";

const KEY = "preferences";

const Preferences = v.object({
  version: v.literal(1),
  level: v.object({ cols: v.number(), rows: v.number(), mines: v.number() }),
  noGuess: v.boolean(),
  logic: v.picklist(["any", ...LOGIC_GRADES]),
  theme: v.picklist(["system", "light", "dark"]),
  questionMarks: v.boolean(),
  leftChord: v.boolean(),
  turnBoards: v.boolean(),
  /** The latest day whose daily board the player has seen. */
  lastDaily: v.string(),
});
export type Preferences = v.InferOutput<typeof Preferences>;

const DEFAULTS: Preferences = {
  version: 1,
  level: LEVELS.beginner,
  noGuess: true,
  logic: "any",
  theme: "system",
  questionMarks: false,
  leftChord: true,
  turnBoards: true,
  lastDaily: "",
};

function parse(data: unknown): Preferences {
  const parsed = v.parse(Preferences, data);
  checkLevel(parsed.level);
  return parsed;
}

export const preferences = signal(readStored(KEY, parse) ?? DEFAULTS);

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...changes };
  writeStored(KEY, preferences.peek());
}

onStoredElsewhere((key) => {
  if (key === KEY) preferences.value = readStored(KEY, parse) ?? preferences.peek();
});
