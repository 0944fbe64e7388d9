import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../core/geometry.ts";
import { isCellMove } from "../../play/move.ts";
import type { Session } from "../../play/session.ts";
import type { Mark } from "../../solver/hint/lesson.ts";
import { Board } from "../board/board.tsx";
import { botSpotlight, isWatching } from "../help/bot.ts";
import { BotPanel } from "../help/bot-panel.tsx";
import { shownChances } from "../help/chances.ts";
import { closeHint, hint, hintPage, playHint, turnHintTo } from "../help/hint.ts";
import { Veil } from "../help/veil.tsx";
import { Walkthrough } from "../help/walkthrough.tsx";
import { Dock } from "../ui/dock.tsx";
import { isOver, phase, session, startCell } from "./current.ts";
import { Header } from "./header.tsx";
import { inputOf, modelOf } from "./play-input.ts";
import { Result } from "./result.tsx";
import { Toolbar } from "./toolbar.tsx";
import "./game.css";

function PauseCover(): JSX.Element {
  return (
    <button type="button" class="pause-cover" onClick={() => session.peek().resume()}>
      <span class="button primary">
        <Play aria-hidden="true" fill="currentColor" /> Resume
      </span>
    </button>
  );
}

function startMarks(start: Point | undefined): Mark[] | undefined {
  return start && [{ cell: start, kind: "start" }];
}

/** A resumed game carries on where it was left, which matters on a board larger than the window. */
function latestPlace({ record, game }: Session): Point | undefined {
  const latest = record.moves.filter(isCellMove).findLast(({ x, y }) => game.geometry.contains(x, y));
  return latest && [latest.x, latest.y];
}

function GameBoard(): JSX.Element {
  const game = session.value;
  const wiring = useMemo(
    () => ({ model: modelOf(game), input: inputOf(game), home: latestPlace(game) }),
    [game],
  );
  const isPaused = phase.value === "paused";
  const isLive = !isPaused && !isOver.value;
  const isLost = phase.value === "lost";
  // The result takes room from the board, and must not hide the mine that was hit.
  const fatal = useMemo(() => (isLost ? latestPlace(game) : undefined), [game, isLost]);
  const page = hintPage.value;
  return (
    <Board
      {...wiring}
      label="Minefield"
      chances={isLive ? shownChances.value?.chances : undefined}
      marks={isLive ? (page?.marks ?? startMarks(startCell.value)) : undefined}
      spotlight={fatal ?? page?.spotlight ?? botSpotlight.value ?? startCell.value}
      cover={isPaused && <PauseCover />}
    >
      {isLive && page && <Veil marks={page.marks} />}
    </Board>
  );
}

function panel(): JSX.Element {
  if (isOver.value) return <Result />;
  if (isWatching.value) return <BotPanel />;
  if (!hint.value || phase.value === "paused") return <Toolbar />;
  return <Walkthrough lesson={hint.value} onTurn={turnHintTo} onPlay={playHint} onClose={closeHint} />;
}

function GameDock(): JSX.Element {
  return <Dock>{panel()}</Dock>;
}

export function GamePage(): JSX.Element {
  const { cols, rows } = session.value.game;
  return (
    <div class={`game ${phase.value}`} style={{ "--board-cols": cols, "--board-rows": rows }}>
      <Header />
      <main>
        <GameBoard />
        <GameDock />
      </main>
    </div>
  );
}
