import { Flag, Lightbulb, type LucideIcon, Pause, Percent, Play, Shovel, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { LEVELS } from "../../core/level.ts";
import { chancesTip } from "../help/ask-chances.ts";
import { shownChances, showsChances, toggleChances } from "../help/chances.ts";
import { hintOrNext, isThinking } from "../help/hint.ts";
import { hasTouch } from "../ui/appearance.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { facts, following, phase, startCell } from "./current.ts";
import { togglePause } from "./pausing.ts";
import { type Tool, tool } from "./play-input.ts";
import { undo } from "./undo.ts";

const canUndo = following(({ game, phase }) => game.canUndo && phase !== "paused");
/** On a small board, until the first flag. */
const mayBeNew = following(({ game }) => game.mines <= LEVELS.beginner.mines && game.counter === game.mines);
const layError = following(({ layError }) => layError?.message);

function firstDigTip(): string {
  const { noGuess, minefield } = facts.value;
  if (minefield) return "This board is played as it came: even the first dig may be a mine.";
  return noGuess
    ? "Dig anywhere. You will never have to guess."
    : "Dig anywhere. The first dig is always safe.";
}

function tip(): string {
  if (phase.value === "laying") return "Finding a board that needs no guess…";
  if (phase.value === "paused") return "The board is hidden and the clock is stopped.";
  if (isThinking.value) return "Thinking…";
  if (startCell.value) return "Start at the marked cell.";
  if (phase.value === "ready") return firstDigTip();
  if (showsChances.value) return chancesTip(shownChances.value?.exact ?? true);
  if (!mayBeNew.value) return "";
  return `A number counts adjacent mines. ${hasTouch.value ? "Hold" : "Right-click"} to flag.`;
}

function ToolSwitch(): JSX.Element {
  const choose = (chosen: Tool) => {
    tool.value = chosen;
  };
  const option = (Icon: LucideIcon, name: string) => (
    <>
      <Icon aria-hidden="true" />
      {name}
    </>
  );
  const options = { dig: option(Shovel, "Dig"), flag: option(Flag, "Flag") };
  return <Choice bare label="A tap will" value={tool.value} options={options} onChange={choose} />;
}

export function Toolbar(): JSX.Element {
  const isPaused = phase.value === "paused";
  return (
    <div class="toolbar">
      <p class={`tip soft ${layError.value ? "problem" : ""}`}>{layError.value ?? tip()}</p>
      <div class="tools">
        <Button icon={Lightbulb} disabled={isPaused} onClick={hintOrNext}>
          Hint
        </Button>
        <Button icon={Percent} disabled={isPaused} pressed={showsChances.value} onClick={toggleChances}>
          Chances
        </Button>
        {hasTouch.value && <ToolSwitch />}
        <Button icon={Undo2} disabled={!canUndo.value} onClick={undo}>
          Undo
        </Button>
        <Button
          icon={isPaused ? Play : Pause}
          disabled={!isPaused && phase.value !== "playing"}
          onClick={togglePause}
        >
          {isPaused ? "Resume" : "Pause"}
        </Button>
      </div>
    </div>
  );
}
