import type { JSX } from "preact";
import { following } from "./current.ts";
import { newGame } from "./starting.ts";

const EYES = "M14.5 16v2M25.5 16v2";
/** The strokes of each expression, on a face 40 wide. */
const EXPRESSIONS = {
  calm: `${EYES}M13.5 24.5q6.5 6 13 0`,
  tense: `${EYES}M17 26.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0`,
  asleep: "M11.5 18q3 2.5 6 0M22.5 18q3 2.5 6 0M17.5 27h5",
  won: "M8 15h24M11 16q0 4 3.5 4t3.5-4M22 16q0 4 3.5 4t3.5-4M13 17.5h3M24 17.5h3M14 26q7 5 13-1",
  lost: "M12 14.5l5 5m0-5-5 5M23 14.5l5 5m0-5-5 5M14.5 28.5q5.5-5 11 0",
} as const;

const expression = following(({ phase, pressed }): keyof typeof EXPRESSIONS => {
  if (phase === "won" || phase === "lost") return phase;
  if (phase === "paused") return "asleep";
  return pressed.length > 0 || phase === "laying" ? "tense" : "calm";
});

export function Face(): JSX.Element {
  return (
    <button type="button" class="face" aria-label="Start again" title="Start again (F2)" onClick={newGame}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d={EXPRESSIONS[expression.value]} />
      </svg>
    </button>
  );
}
