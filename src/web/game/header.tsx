import { computed, useSignal } from "@preact/signals";
import { ChartLine, ChevronDown, Menu } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boardTitle, clockText, SECOND_MS } from "../../play/words.ts";
import { openMenu, openNewGame, openStatistics } from "../screens.tsx";
import { unrankedReasons } from "../store/ranking.ts";
import { Button } from "../ui/button.tsx";
import { counter, facts, phase, session } from "./current.ts";
import { Face } from "./face.tsx";
import { undos } from "./undo.ts";

const title = computed(() => boardTitle(facts.value));
const standing = computed(() => {
  facts.value;
  undos.value;
  return unrankedReasons(session.value.record)[0];
});
const kind = computed(() => {
  const { noGuess, logic, origin } = facts.value;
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
