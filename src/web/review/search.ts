import type { Timed } from "../../play/move.ts";

/** How many of the events, which are in order of time, have happened by then. */
export function countUntil(events: readonly Timed[], time: number): number {
  let low = 0;
  let high = events.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
