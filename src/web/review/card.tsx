// The words beside the board: the verdict on the click in view, or a page of its explanation.
import { ChevronLeft, Gamepad2, Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { describeMove, VERDICT_NAMES } from "../../review/describe.ts";
import { isGamble, type ReviewedMove } from "../../review/verdict.ts";
import { session } from "../game/current.ts";
import { playInstead } from "../game/starting.ts";
import { preferences } from "../store/preferences.ts";
import { Button } from "../ui/button.tsx";
import { Dock } from "../ui/dock.tsx";
import { announce } from "../ui/notices.ts";
import { Badge } from "./badge.tsx";
import type { Coach } from "./coach.ts";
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
  readonly children: ComponentChildren;
}

function Card({ title, text, spoken, children }: CardProps): JSX.Element {
  useEffect(() => void (spoken && announce(spoken)), [spoken]);
  return (
    <section class="verdict-card" aria-label="This moment">
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long step scrolls, and a keyboard must reach it. */}
      <p tabIndex={0}>{text}</p>
      <div class="tools">{children}</div>
    </section>
  );
}

function question(move: ReviewedMove): string {
  const isProved = move.verdict === "safe" || (move.verdict === "wrong-flag" && move.provable);
  if (isProved || (isGamble(move) && move.proof)) return "Show why";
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

function verdictCard(move: ReviewedMove, { player, coach }: Props, isLive: boolean): JSX.Element {
  const name = VERDICT_NAMES[move.verdict];
  const title = (
    <>
      <Badge verdict={move.verdict} /> {name}
      {!isLive && (
        <span class="soft">
          {" "}
          Click {player.moment.value + 1} of {player.lastMoment}
        </span>
      )}
    </>
  );
  // Before anything is open there are no numbers to reason from.
  const canExplain = !isLive && player.reel.game.openCount > 0;
  return (
    <Card title={title} text={describeMove(move, { brief: true })} spoken={`${name}. ${describeMove(move)}`}>
      <Button look="primary" icon={Lightbulb} disabled={!canExplain} onClick={() => coach.explain()}>
        {coach.isThinking.value ? "Thinking…" : question(move)}
      </Button>
      <PlayOn player={player} />
    </Card>
  );
}

function lessonCard(coach: Coach, { pages, at }: NonNullable<Coach["lesson"]["value"]>): JSX.Element {
  const { title, brief, text } = pages[at];
  const hasMore = at < pages.length - 1;
  return (
    <Card title={title.replace(/\.$/, "") || "The best move"} text={brief} spoken={`${title} ${text}`}>
      <Button look="primary" onClick={() => (hasMore ? coach.turn(1) : coach.close())}>
        {hasMore ? "Next step" : "Done"}
      </Button>
      <Button look="outlined" icon={ChevronLeft} onClick={() => (at > 0 ? coach.turn(-1) : coach.close())}>
        Back
      </Button>
    </Card>
  );
}

function overviewCard(player: Player): JSX.Element {
  const [first] = player.findings;
  if (player.isPlaying.value) {
    return (
      <Card title="Playing" text="No guess or mistake so far.">
        <Button look="primary" onClick={() => player.togglePlaying()}>
          Pause here
        </Button>
        <PlayOn player={player} />
      </Card>
    );
  }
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
  const isPlaying = player.isPlaying.value;
  // Clicks fly by too fast to read, so playback shows only the latest finding.
  const move = isPlaying ? player.nearest(player.findings, -1) : player.move.value;
  return move ? verdictCard(move, { player, coach }, isPlaying) : overviewCard(player);
}

export function MomentCard(props: Props): JSX.Element {
  return <Dock>{content(props)}</Dock>;
}
