import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed. */
  readonly isProblem?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_MS = 6000;
const MOST_NOTICES = 3;

export const notices = signal<readonly Notice[]>([]);
/** What a screen reader was last told. Each is a new object, so that a repeat is spoken again. */
export const announcement = signal({ text: "" });

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  const others = notices.peek().filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_NOTICES);
  if (!notice.isProblem) setTimeout(() => dismiss(notice), SHOWN_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(error: unknown): void {
  notify({ text: messageOf(error), isProblem: true });
}

/** Tells screen readers what others can see. */
export function announce(text: string): void {
  announcement.value = { text };
}
