// Small values in localStorage, whose writes finish even as the tab closes. Nothing here throws.
import { complain } from "../ui/notices.ts";

export const PREFIX = "minesweeper-lab:";
export const SET_ASIDE = "damaged:";

/** Damaged values for which there was no room elsewhere. They stay where they are. */
const untouchable = new Set<string>();
let hasWarned = false;

/** Says, once, that storage has failed. */
export function warnOfStorage(): void {
  if (!hasWarned)
    complain("This browser's storage is full or blocked. You can play, but games are not being saved.");
  hasWarned = true;
}

/** Gives undefined where storage is full or blocked. */
export function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    warnOfStorage();
    return undefined;
  }
}

export function readText(key: string): string | undefined {
  return withStorage(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

function setAside(key: string, text: string): void {
  untouchable.add(key);
  withStorage(() => {
    localStorage.setItem(`${PREFIX}${SET_ASIDE}${key}:${Date.now()}`, text);
    localStorage.removeItem(PREFIX + key);
    untouchable.delete(key);
  });
  complain("Some saved data could not be read. It has been set aside, and Statistics can download it.");
}

/** A value that is not JSON, or that makes `parse` throw, is set aside. */
export function readStored<Value>(key: string, parse: (data: unknown) => Value): Value | undefined {
  const text = readText(key);
  if (text === undefined || untouchable.has(key)) return undefined;
  try {
    return parse(JSON.parse(text));
  } catch {
    setAside(key, text);
    return undefined;
  }
}

export function writeStored(key: string, data: unknown): void {
  if (!untouchable.has(key)) withStorage(() => localStorage.setItem(PREFIX + key, JSON.stringify(data)));
}

export function removeStored(key: string): void {
  if (!untouchable.has(key)) withStorage(() => localStorage.removeItem(PREFIX + key));
}

export function storedKeys(start: string): string[] {
  const keys = withStorage(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Calls back when another tab writes or removes a value. */
export function onStoredElsewhere(listener: (key: string, wasRemoved: boolean) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue === null);
  });
}
