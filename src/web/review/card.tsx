// The words beside the board: the verdict on the click in view, or a page of its explanation.
import { ChevronLeft, Gamepad2, Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { timeText } from "../../play/words.ts";
import { describeMove, VERDICT_NAMES } from "../../review/describe.ts";
import { isGamble, type ReviewedMove } from "../../review/verdict.ts";
import { AsSeen } from "../board/as-seen.tsx";
import { session } from "../game/current.ts";
import { playInstead } from "../game/starting.ts";
import { preferences } from "../store/preferences.ts";
import { Button } from "../ui/button.tsx";
import { Dock } from "../ui/dock.tsx";
import { announce } from "../ui/notices.ts";
import { Badge } from "./badge.tsx";
import { type Coach, wasProvedSafe } from "./coach.ts";
import type { Player } from "./player.ts";

interface Props {
  readonly player: Player;
  readonly coach: Coach;
}

interface CardProps {
  readonly title: ComponentChildren;
  readonly text: string;
  /** What a screen reader is told when the card changes. */
  readonly spoken?: string;
  readonly isLesson?: boolean;
  readonly children: ComponentChildren;
}

function Card({ title, text, spoken, isLesson, children }: CardProps): JSX.Element {
  useEffect(() => void (spoken && announce(spoken)), [spoken]);
  return (
    <section class={`verdict-card ${isLesson ? "explaining" : ""}`} aria-label="This moment">
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long step scrolls, and a keyboard must reach it. */}
      <p tabIndex={0}>
        <AsSeen text={text} />
      </p>
      <div class="tools">{children}</div>
    </section>
  );
}

function question(move: ReviewedMove): string {
  if (wasProvedSafe(move) || (isGamble(move) && move.proof)) return "Show why";
  return move.verdict === "needless-guess" ? "Safe move" : "Best move";
}

function playOn(player: Player): void {
  playInstead({ ...player.practice, leftChord: preferences.peek().leftChord });
  session.peek().resume();
}

function PlayOn({ player }: { player: Player }): JSX.Element {
  return (
    <Button look="outlined" icon={Gamepad2} onClick={() => playOn(player)}>
      Play on from here
    </Button>
  );
}

function heading({ verdict }: ReviewedMove, aside: string): JSX.Element {
  return (
    <>
      <Badge verdict={verdict} /> {VERDICT_NAMES[verdict]} <span class="soft">{aside}</span>
    </>
  );
}

const inFull = (move: ReviewedMove): string => `${VERDICT_NAMES[move.verdict]}. ${describeMove(move)}`;

function verdictCard(move: ReviewedMove, { player, coach }: Props): JSX.Element {
  const title = heading(move, `Click ${player.moment.value + 1} of ${player.lastMoment}`);
  // Before anything is open there are no numbers to reason from.
  const isBlank = player.reel.game.openCount === 0;
  return (
    <Card title={title} text={describeMove(move, { brief: true })} spoken={inFull(move)}>
      <Button look="primary" icon={Lightbulb} disabled={isBlank} onClick={() => coach.explain()}>
        {coach.isThinking.value ? "Thinking…" : question(move)}
      </Button>
      <PlayOn player={player} />
    </Card>
  );
}

/** Clicks fly by too fast to read, so playback shows only the latest finding. */
function playbackCard(player: Player): JSX.Element {
  const move = player.nearest(player.findings, -1);
  const title = move ? heading(move, timeText(Math.max(0, move.time))) : "Playing";
  return (
    <Card
      title={title}
      text={move ? describeMove(move) : "No guess or mistake so far."}
      spoken={move && inFull(move)}
    >
      <Button look="primary" onClick={() => (move ? player.show(move) : player.togglePlaying())}>
        {move ? "Look at it" : "Pause here"}
      </Button>
      <PlayOn player={player} />
    </Card>
  );
}

function lessonCard(coach: Coach, { pages, at }: NonNullable<Coach["lesson"]["value"]>): JSX.Element {
  const { title, brief, text } = pages[at];
  const hasMore = at < pages.length - 1;
  return (
    <Card
      isLesson
      title={title.replace(/\.$/, "") || "The best move"}
      text={brief}
      spoken={`${title} ${text}`}
    >
      <Button look="primary" onClick={() => (hasMore ? coach.turn(1) : coach.close())}>
        {hasMore ? "Next step" : "Done"}
      </Button>
      <Button look="outlined" icon={ChevronLeft} onClick={() => (at > 0 ? coach.turn(-1) : coach.close())}>
        Back
      </Button>
    </Card>
  );
}

function endCard(player: Player): JSX.Element {
  const [first] = player.findings;
  const text = first
    ? "Go through the key moments, or choose any open cell to see the click that opened it."
    : "Nothing to put right. Watch it again, or choose any open cell to see the click that opened it.";
  return (
    <Card title="The end of the game" text={text} spoken="The end of the game.">
      <Button look="primary" onClick={() => (first ? player.show(first) : player.togglePlaying())}>
        {first ? "First key moment" : "Watch"}
      </Button>
      <PlayOn player={player} />
    </Card>
  );
}

function content({ player, coach }: Props): JSX.Element {
  const lesson = coach.lesson.value;
  if (lesson) return lessonCard(coach, lesson);
  if (player.isPlaying.value) return playbackCard(player);
  const move = player.move.value;
  return move ? verdictCard(move, { player, coach }) : endCard(player);
}

export function MomentCard(props: Props): JSX.Element {
  return <Dock>{content(props)}</Dock>;
}
