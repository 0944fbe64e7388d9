import { Check, Play, Star } from "lucide-preact";
import type { JSX } from "preact";
import type { Mark } from "../../solver/hint/lesson.ts";

/** More than a window can show, while a proof from the mine total may rest on every number of a board. */
const MOST_MARKS = 800;

const SIGNS: Partial<Record<Mark["kind"], () => JSX.Element>> = {
  safe: () => <Check strokeWidth={3.5} />,
  mine: () => (
    <svg
      viewBox="0 0 24 24"
      stroke="currentColor"
      stroke-width="2.6"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="6" fill="currentColor" />
      <path d="M12 2v20M2 12h20M5 5l14 14M19 5 5 19" />
    </svg>
  ),
  guess: () => <Star fill="currentColor" />,
  start: () => <Play fill="currentColor" />,
};

/** The marks as shapes over the tiles. The grid speaks them. */
export function Marks({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <div aria-hidden="true">
      {marks.slice(-MOST_MARKS).map(({ cell: [x, y], kind, faint, supposed }) => (
        <span
          key={`${x},${y},${kind}`}
          class={`at-cell mark mark-${kind}${faint ? " faint" : ""}${supposed ? " supposed" : ""}`}
          style={{ "--x": x, "--y": y }}
        >
          {SIGNS[kind]?.()}
        </span>
      ))}
    </div>
  );
}
