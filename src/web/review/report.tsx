// The game as a whole: its figures, its verdicts by kind, and the moments worth a look.

import { Hourglass } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { timeText } from "../../play/words.ts";
import { VERDICT_NAMES } from "../../review/describe.ts";
import { chance } from "../../review/phrases.ts";
import { isGamble, type ReviewedMove, type Verdict } from "../../review/verdict.ts";
import { describeHesitation, reviewFigures } from "../../review/wording.ts";
import { AsSeen } from "../board/as-seen.tsx";
import { Button } from "../ui/button.tsx";
import { Badge } from "./badge.tsx";
import type { Player } from "./player.ts";

const TALLIED: readonly Verdict[] = [
  "safe",
  "forced-guess",
  "needless-guess",
  "provable-mine",
  "wrong-flag",
  "wasted",
];
const FIRST_LISTED = 12;
const MORE_LISTED = 100;

type Props = { readonly player: Player };

/** On a phone the report lies below the board, which must come back into sight. */
function lookAt(player: Player, move: ReviewedMove): void {
  player.show(move);
  document.querySelector(".review-main")?.scrollIntoView();
}

function Figures({ player }: Props): JSX.Element {
  return (
    <dl class="review-figures">
      {Object.values(reviewFigures(player.review)).map(({ label, value, meaning }) => (
        <div key={label} title={meaning}>
          <dt class="soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each kind goes round its clicks in turn. */
function Tally({ player }: Props): JSX.Element {
  const { moves, verdicts } = player.review;
  const showNext = (verdict: Verdict) => {
    const alike = moves.filter((move) => move.verdict === verdict);
    lookAt(player, player.nearest(alike, 1) ?? alike[0]);
  };
  return (
    <ul class="tally" aria-label="Verdicts">
      {TALLIED.map((verdict) => (
        <li key={verdict}>
          <button type="button" disabled={verdicts[verdict] === 0} onClick={() => showNext(verdict)}>
            <Badge verdict={verdict} /> <span>{VERDICT_NAMES[verdict]}</span>{" "}
            <strong>{verdicts[verdict]}</strong>
          </button>
        </li>
      ))}
    </ul>
  );
}

function KeyMoments({ player }: Props): JSX.Element | null {
  const [listed, setListed] = useState(FIRST_LISTED);
  const { findings } = player;
  if (findings.length === 0) return null;
  return (
    <section>
      <h3>Key moments</h3>
      <ol class="moments">
        {findings.slice(0, listed).map((move) => (
          <li key={move.index}>
            <button
              type="button"
              aria-current={move === player.move.value}
              onClick={() => lookAt(player, move)}
            >
              <Badge verdict={move.verdict} />
              <span>
                {VERDICT_NAMES[move.verdict]}{" "}
                {isGamble(move) && move.risk < 1 && (
                  <span class="soft">{chance(move.risk, move.exact)} risk</span>
                )}
              </span>
              <span class="soft">{timeText(Math.max(0, move.time))}</span>
            </button>
          </li>
        ))}
      </ol>
      {findings.length > listed && <Button onClick={() => setListed(listed + MORE_LISTED)}>Show more</Button>}
    </section>
  );
}

function Hesitations({ player }: Props): JSX.Element | null {
  const { hesitations } = player.review;
  if (hesitations.length === 0) return null;
  return (
    <section>
      <h3>Longest hesitations</h3>
      <ol class="moments">
        {hesitations.map((wait) => (
          <li key={wait.before.index}>
            <button type="button" onClick={() => lookAt(player, wait.before)}>
              <Hourglass aria-hidden="true" />
              <span>
                <AsSeen text={describeHesitation(wait)} />
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Glossary({ player }: Props): JSX.Element {
  return (
    <details class="glossary soft">
      <summary>Figures and keys explained</summary>
      {Object.values(reviewFigures(player.review)).map(({ label, meaning }) => (
        <p key={label}>
          <strong>{label}.</strong> {meaning}.
        </p>
      ))}
      <p>
        <strong>Timeline.</strong> The curve is the share of the board that is open. Stripes are hesitations,
        and ticks are wasted clicks.
      </p>
      <p>
        <kbd>←</kbd> <kbd>→</kbd> step, <kbd>[</kbd> <kbd>]</kbd> go to key moments, <kbd>Space</kbd> plays,{" "}
        <kbd>C</kbd> shows the chances and <kbd>H</kbd> explains.
      </p>
    </details>
  );
}

export function Report({ player }: Props): JSX.Element {
  return (
    <div class="report">
      <Figures player={player} />
      <Tally player={player} />
      <KeyMoments player={player} />
      <Hesitations player={player} />
      <Glossary player={player} />
    </div>
  );
}
