// Apart from save.ts, which the web app loads first and which must not bring the text decoders with it.
import type { GameRecord } from "../play/record.ts";
import { exceeds, MAX_EVENTS, tooManyEvents } from "./limits.ts";
import { damaged, fromSave } from "./save.ts";
import { FIELDS } from "./save-events.ts";
import { toText } from "./text.ts";

const MOST_KEYS = 100;

/** Reads what `writeSave` wrote. Throws a MinesweeperError that names what is wrong. */
export function parseSave(saved: string): GameRecord {
  const text = toText(saved);
  // The numbers are counted before JSON makes any, which is when they would take the memory.
  if (exceeds(text, ",", FIELDS * MAX_EVENTS + MOST_KEYS)) throw tooManyEvents();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged("It is not complete JSON.");
  }
  return fromSave(data);
}
