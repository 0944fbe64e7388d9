import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { timeText } from "../../play/words.ts";
import type { ReviewedMove, Verdict } from "../../review/verdict.ts";
import { clamp } from "../ui/clamp.ts";
import { Badge } from "./badge.tsx";
import type { Player } from "./player.ts";
import { countUntil } from "./search.ts";

/** The curve's points, and the places for ticks. */
const SAMPLES = 240;
/** Of two badges in one place the graver shows. */
const BADGE_PLACES = 80;
const GRAVITY: readonly Verdict[] = [
  "wasted",
  "wrong-flag",
  "forced-guess",
  "needless-guess",
  "provable-mine",
];
/** A press this near a mark, in CSS pixels, means the mark. */
const SNAP = 11;

function shareOf({ record }: Player, time: number): number {
  return record.timeMs > 0 ? clamp(time / record.timeMs, 0, 1) : 1;
}

/** The share of the board that is open over time, as an outline in a square of side 1. */
function curveOf({ record, reel }: Player): string {
  const points = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const played = countUntil(record.moves, (sample / SAMPLES) * record.timeMs);
    return `${sample / SAMPLES},${1 - (reel.progress[played - 1] ?? 0)}`;
  });
  return `0,1 ${points.join(" ")} 1,1`;
}

/** The gravest last, so that they lie on top. */
function marksOf(player: Player): ReviewedMove[] {
  const byPlace = new Map<string, ReviewedMove>();
  for (const verdict of GRAVITY) {
    for (const move of player.review.moves) {
      if (move.verdict !== verdict) continue;
      const places = verdict === "wasted" ? SAMPLES : BADGE_PLACES;
      const place = `${Math.round(shareOf(player, move.time) * places)}/${places}`;
      byPlace.delete(place);
      byPlace.set(place, move);
    }
  }
  return [...byPlace.values()];
}

function Chart({ player, marks }: { player: Player; marks: readonly ReviewedMove[] }): JSX.Element {
  return (
    <div aria-hidden="true">
      <div class="timeline-chart">
        {player.review.hesitations.map(({ ms, before: { index, time } }) => (
          <span
            key={index}
            class="timeline-wait"
            style={{ "--from": shareOf(player, time - ms), "--at": shareOf(player, time) }}
          />
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={curveOf(player)} />
        </svg>
      </div>
      {marks.map(({ index, time, verdict }) => (
        <span
          key={index}
          class={verdict === "wasted" ? "timeline-tick" : "timeline-mark"}
          style={{ "--at": shareOf(player, time) }}
        >
          {verdict !== "wasted" && <Badge verdict={verdict} />}
        </span>
      ))}
    </div>
  );
}

function Slider({ player, marks }: { player: Player; marks: readonly ReviewedMove[] }): JSX.Element {
  const { timeMs } = player.record;
  const time = Math.max(0, player.time.value);
  const moment = player.moment.value;

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { currentTarget: track, clientX, pointerId, type } = event;
    if (type === "pointerdown") track.setPointerCapture(pointerId);
    if (!track.hasPointerCapture(pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    const distance = (mark: ReviewedMove) => Math.abs(left + shareOf(player, mark.time) * width - clientX);
    const near = marks.filter((mark) => mark.verdict !== "wasted" && distance(mark) <= SNAP);
    if (type === "pointerdown" && near.length > 0)
      player.show(near.sort((a, b) => distance(a) - distance(b))[0]);
    else player.seek(Math.max(0, (clientX - left) / width) * timeMs);
  }

  // Its value counts clicks, so that a screen reader's gesture steps as the arrow keys do.
  return (
    <div
      class="timeline-track"
      style={{ "--at": shareOf(player, time) }}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${timeText(Math.max(0, player.review.moves.at(moment)?.time ?? timeMs))}, ${moment} of ${player.lastMoment} clicks made`}
        max={player.lastMoment}
        value={moment}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** How the board opened over time, with the verdicts marked and the longest hesitations shaded. */
export function Timeline({ player }: { player: Player }): JSX.Element {
  const marks = useMemo(() => marksOf(player), [player]);
  return (
    <div class="timeline">
      <Chart player={player} marks={marks} />
      <Slider player={player} marks={marks} />
    </div>
  );
}
