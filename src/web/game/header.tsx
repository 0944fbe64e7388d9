import { useSignal } from "@preact/signals";
import { ChartLine, ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openMenu, openNewGame, openStatistics } from "../screens.tsx";
import { Button } from "../ui/button.tsx";
import { boardTitle, clockText, SECOND_MS, unrankedReasons } from "../ui/words.ts";
import { counter, following, phase, session } from "./current.ts";
import { Face } from "./face.tsx";

const title = following(({ record }) => boardTitle(record));
const standing = following(({ record }) => unrankedReasons(record)[0]);
const kind = following(({ record: { noGuess, logic, origin } }) => {
  if (noGuess) return logic ? `No-guess · ${logic}` : "No-guess";
  return origin === "loaded" ? "Loaded" : "Classic";
});

function BoardChip(): JSX.Element {
  return (
    <button type="button" class="button chip" title="Choose a board (N)" onClick={openNewGame}>
      <span>
        <strong>{title.value}</strong> <small>{kind.value}</small>
      </span>
      <ChevronDown aria-hidden="true" />
    </button>
  );
}

function Counter(): JSX.Element {
  return (
    <p class="readout">
      <strong data-testid="counter">{counter.value}</strong> <small>mines</small>
    </p>
  );
}

function Clock(): JSX.Element {
  const game = session.value;
  const isRunning = phase.value === "playing";
  const ticks = useSignal(0);
  const tick = ticks.value;
  useLayoutEffect(() => {
    const timer = isRunning
      ? setTimeout(() => ticks.value++, SECOND_MS - (game.timeMs % SECOND_MS))
      : undefined;
    return () => clearTimeout(timer);
  }, [game, isRunning, tick]);
  return (
    <p class="readout">
      <strong role="timer">{clockText(game.timeMs)}</strong>{" "}
      <small class={standing.value && "standing"} title={standing.value && "This game sets no record"}>
        {standing.value ?? "time"}
      </small>
    </p>
  );
}

export function Header(): JSX.Element {
  return (
    <header>
      <h1 class="unseen">Minesweeper Lab</h1>
      <BoardChip />
      <div class="status">
        <Counter />
        <Face />
        <Clock />
      </div>
      <div class="corner">
        <Button icon={ChartLine} label="Statistics" onClick={openStatistics} />
        <Button icon={Menu} label="Menu" onClick={openMenu} />
      </div>
    </header>
  );
}
