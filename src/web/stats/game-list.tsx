import { Bomb, Check } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SECOND_MS, timeText } from "../../play/words.ts";
import { openReview } from "../screens.tsx";
import { readGame } from "../store/history.ts";
import type { Summary } from "../store/summary.ts";
import { Button } from "../ui/button.tsx";
import { dateText } from "../ui/date-text.ts";
import { complain } from "../ui/notices.ts";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

function detail({ won, bbbv, timeMs, unranked }: Summary): string {
  if (unranked.length > 0) return unranked.join(", ");
  return won && timeMs > 0 ? `${((bbbv * SECOND_MS) / timeMs).toFixed(2)} 3BV/s` : "";
}

function Row({ game }: { game: Summary }): JSX.Element {
  return (
    <li>
      <button
        type="button"
        class={`button game-row ${game.won ? "won" : "lost"}`}
        title="Review this game"
        onClick={() => readGame(game.id).then(openReview, complain)}
      >
        {game.won ? <Check aria-hidden="true" /> : <Bomb aria-hidden="true" />}
        <span>
          {game.won ? timeText(game.timeMs) : "Lost"} <span class="soft">{detail(game)}</span>
        </span>
        <span class="soft">{dateText(game.date)}</span>
      </button>
    </li>
  );
}

interface GameListProps {
  readonly title: string;
  readonly games: readonly Summary[];
}

/** The first few games, and more on request. Each opens its review. */
export function GameList({ title, games }: GameListProps): JSX.Element | null {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (games.length === 0) return null;
  return (
    <section class="game-list" aria-label={title}>
      <h3>{title}</h3>
      <ol>
        {games.slice(0, shown).map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ol>
      {games.length > shown && <Button onClick={() => setShown(shown + MORE_SHOWN)}>Show more</Button>}
    </section>
  );
}
