import type { JSX } from "preact";
import type { Point } from "../../core/geometry.ts";
import { Mouse } from "../../play/mouse.ts";
import type { Trace } from "../../play/record.ts";
import type { Player } from "./player.ts";
import { countUntil } from "./search.ts";

/** Across a longer gap between two events the mouse was at rest, not gliding. */
const LONGEST_GLIDE_MS = 100;
/** Where the pointer was this long ago, at normal speed, makes its trail. */
const TRAIL_MS = [30, 60, 90, 120, 150, 180, 210, 240];
/** The buttons' state follows from the latest few presses, and a press is seldom held for longer. */
const EVENTS_RECALLED = 200;

/** Where the mouse was, in cells. */
function placeAt({ cellSize, events }: Trace, time: number): Point {
  const count = countUntil(events, time);
  const from = events[Math.max(0, count - 1)];
  const to = events[count] ?? from;
  const gap = to.time - from.time;
  const share = gap > 0 && gap <= LONGEST_GLIDE_MS ? (time - from.time) / gap : 0;
  return [(from.px + share * (to.px - from.px)) / cellSize, (from.py + share * (to.py - from.py)) / cellSize];
}

/** The cells that looked pressed, during playback. */
export function pressedCells({ record: { trace, leftChord }, reel, time, isPlaying }: Player): number[] {
  if (!trace || !isPlaying.value) return [];
  const mouse = new Mouse(reel.game, leftChord);
  const count = countUntil(trace.events, time.value);
  for (const { kind, px, py } of trace.events.slice(Math.max(0, count - EVENTS_RECALLED), count)) {
    mouse.handle(kind, Math.floor(px / trace.cellSize), Math.floor(py / trace.cellSize));
  }
  return mouse.pressed;
}

/** The player's mouse, with a trail while it moves. A game of touches or keys has none. */
export function Pointer({ player }: { player: Player }): JSX.Element | null {
  const { trace } = player.record;
  if (!trace?.events.length) return null;
  const time = player.time.value;
  const at = (age: number) => {
    const [x, y] = placeAt(trace, time - age);
    return { "--x": x, "--y": y };
  };
  return (
    <div aria-hidden="true">
      {player.isPlaying.value &&
        TRAIL_MS.map((age, place) => (
          <span
            key={age}
            class="at-cell trail"
            style={{ ...at(age), "--fade": 1 - place / TRAIL_MS.length }}
          />
        ))}
      <svg class="at-cell pointer" style={at(0)} viewBox="0 0 16 22" aria-hidden="true">
        <path d="M1 1v16l4.2-3.8 3 7 2.8-1.2-3-6.8h5.8z" />
      </svg>
    </div>
  );
}
