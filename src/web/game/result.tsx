import { RotateCcw, ScanSearch, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../play/session.ts";
import { counted, timeText } from "../../play/words.ts";
import { openReview, openShare } from "../screens.tsx";
import { unrankedReasons } from "../store/ranking.ts";
import { Button } from "../ui/button.tsx";
import { session } from "./current.ts";
import { timeToBeat } from "./filing.ts";
import { newGame, retry } from "./starting.ts";
import { undo } from "./undo.ts";

function remarkOnWin({ record, timeMs }: Session): string {
  const reasons = unrankedReasons(record);
  const best = timeToBeat.value;
  if (reasons.length > 0) return `Sets no record: ${reasons.join(", ")}`;
  if (best === undefined) return "";
  if (best === Number.POSITIVE_INFINITY) return "Your first best time";
  return timeMs < best ? `New best, by ${timeText(best - timeMs)}` : `Your best is ${timeText(best)}`;
}

function remarkOnLoss({ game }: Session): string {
  return `${counted(game.cols * game.rows - game.mines - game.openCount, "safe cell")} to go`;
}

export function Result(): JSX.Element {
  const game = session.value;
  const won = game.phase === "won";
  return (
    <section class="panel result" aria-label="Result">
      <p>
        <strong>{won ? `Cleared in ${timeText(game.timeMs)}` : "You hit a mine"}</strong>{" "}
        <span class="soft">{won ? remarkOnWin(game) : remarkOnLoss(game)}</span>
      </p>
      <div class="tools">
        <Button icon={ScanSearch} onClick={() => openReview(game.record)}>
          Review
        </Button>
        {won ? (
          <Button icon={Share2} onClick={() => openShare(game.record)}>
            Share
          </Button>
        ) : (
          <Button icon={Undo2} onClick={undo}>
            Undo
          </Button>
        )}
        <Button icon={RotateCcw} onClick={retry}>
          Retry
        </Button>
        <Button look="primary" onClick={newGame}>
          New game
        </Button>
      </div>
    </section>
  );
}
