import { Download, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { writeBitmap } from "../../formats/bitmap.ts";
import { writeRawvf } from "../../formats/replay/write-rawvf.ts";
import type { GameRecord } from "../../play/record.ts";
import { boardTitle } from "../../play/words.ts";
import { notBegun } from "../../review/phrases.ts";
import type { Review } from "../../review/review.ts";
import { AsSeen } from "../board/as-seen.tsx";
import { chooseFile } from "../open/arrivals.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { messageOf } from "../ui/notices.ts";
import { Screen } from "../ui/screen.tsx";
import { solverLane } from "../worker/lane.ts";
import { MomentCard } from "./card.tsx";
import { Coach } from "./coach.ts";
import { listenToKeys } from "./keys.ts";
import { Player } from "./player.ts";
import { Report } from "./report.tsx";
import { Stage } from "./stage.tsx";
import { Timeline } from "./timeline.tsx";
import { Transport } from "./transport.tsx";
import "./review.css";
import "./timeline.css";
import "./signs.css";

async function reviewInWorker({ minefield, trace: _trace, ...record }: GameRecord): Promise<Review> {
  if (!minefield) throw notBegun();
  return solverLane.run((jobs) =>
    jobs.review({ ...record, bitmap: writeBitmap(minefield), start: minefield.start }),
  );
}

function Summary({ record, review }: { record: GameRecord; review: Review }): JSX.Element {
  const [, headline, reason] = /^([^:]*):? ?(.*)$/.exec(review.summary) ?? [];
  return (
    <div class="review-summary" data-result={review.result}>
      <p>
        <strong>{reason ? `${headline}:` : headline}</strong> <AsSeen text={reason} />
      </p>
      <p class="soft">
        {boardTitle(record)}
        {record.player && (
          <>
            , played by <bdi>{record.player}</bdi>
          </>
        )}
      </p>
    </div>
  );
}

function Reviewer({ record, review }: { record: GameRecord; review: Review }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const parts = useMemo(() => {
    const player = new Player(record, review);
    return { player, coach: new Coach(player) };
  }, [review]);
  const { player, coach } = parts;
  useLayoutEffect(() => player.run(), [player]);
  useLayoutEffect(() => coach.run(), [coach]);
  useLayoutEffect(() => listenToKeys(root.current?.closest("dialog") as HTMLElement, player, coach), [parts]);
  return (
    <div class="review" ref={root}>
      <div class="review-main">
        <Summary record={record} review={review} />
        <Stage {...parts} />
        <div class="review-controls">
          <Timeline player={player} />
          <Transport {...parts} />
        </div>
        <MomentCard {...parts} />
      </div>
      <Report player={player} />
    </div>
  );
}

/** A game to watch and step through, with a verdict on each click. */
export function ReviewScreen({ record }: { record: GameRecord }): JSX.Element {
  const [review, setReview] = useState<Review>();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(
    () => void reviewInWorker(record).then(setReview, (error) => setProblem(messageOf(error))),
    [record],
  );
  const save = () => download("minesweeper-game.rawvf", [writeRawvf(record)]);
  const actions = (
    <>
      <Button icon={FolderOpen} label="Open a replay" onClick={chooseFile} />
      <Button icon={Download} label="Save as RawVF" disabled={!review} onClick={save} />
    </>
  );
  return (
    <Screen title="Game review" size="full" actions={actions}>
      {review ? (
        <Reviewer record={record} review={review} />
      ) : (
        <p class={`review-waiting ${problem ? "problem" : "soft"}`} role="status">
          {problem ?? "Reviewing the game…"}
        </p>
      )}
    </Screen>
  );
}
