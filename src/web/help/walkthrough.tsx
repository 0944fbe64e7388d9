import { ChevronLeft, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Lesson, lastPageOf, pageOf } from "../../solver/hint/lesson.ts";
import { AsSeen } from "../board/as-seen.tsx";
import { Button } from "../ui/button.tsx";
import { announce } from "../ui/notices.ts";

interface WalkthroughProps {
  readonly lesson: Lesson;
  readonly onTurn: (page: number) => void;
  /** Offered on the last page, where there is a game to play it in. */
  readonly onPlay?: () => void;
  readonly onClose: () => void;
}

/** The words of a hint and the buttons that turn its pages. The marks are the board's. */
export function Walkthrough({ lesson, onTurn, onPlay, onClose }: WalkthroughProps): JSX.Element {
  const { page, advice } = lesson;
  const { title, brief, text } = pageOf(lesson);
  const hasMore = page < lastPageOf(advice);
  const onward = hasMore ? () => onTurn(page + 1) : (onPlay ?? onClose);
  const onwardName = hasMore ? (page === 0 ? "Show me" : "Next") : onPlay ? "Play it" : "Done";
  useLayoutEffect(() => announce(`${title} ${text}`), [lesson]);
  return (
    <section class="panel" aria-label="Hint">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long step scrolls, and a keyboard must reach it. */}
      <p class="lesson" tabIndex={0}>
        <strong>{title}</strong> <AsSeen text={brief} />
      </p>
      <div class="tools">
        <Button
          icon={ChevronLeft}
          label="Previous step"
          disabled={page === 0}
          onClick={() => onTurn(page - 1)}
        />
        <Button look="primary" onClick={onward}>
          {onwardName}
        </Button>
        <Button icon={X} label="Close the hint" onClick={onClose} />
      </div>
    </section>
  );
}
