import { CalendarDays, History, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level, type LevelName } from "../../core/level.ts";
import { boardTitle, clockText, levelNameOf, sizeText } from "../../play/words.ts";
import { current } from "../game/current.ts";
import { playDaily } from "../game/daily.ts";
import { newGame, playInstead } from "../game/starting.ts";
import { type Preferences, prefer, preferences } from "../store/preferences.ts";
import { removeGame, savedGames } from "../store/saved-games.ts";
import { Button } from "../ui/button.tsx";
import { dateText } from "../ui/date-text.ts";
import { Choice } from "../ui/fields.tsx";
import { LevelForm } from "../ui/level-form.tsx";
import { Screen } from "../ui/screen.tsx";
import "./menus.css";

const MODES = { noGuess: "No-guess", classic: "Classic" };
const GRADES: Record<Preferences["logic"], string> = {
  any: "Any",
  simple: "Simple",
  pairs: "Pairs",
  deep: "Deep",
};
const GRADE_NOTES: Record<Preferences["logic"], string> = {
  any: "Logic alone clears the board, wherever you start.",
  simple: "Every step follows from a single number.",
  pairs: "Some steps take two numbers together.",
  deep: "Some steps take several numbers, or the mine total.",
};
const CLASSIC_NOTE = "Mines lie at random, so you may have to guess.";
/** A thumbnail has one square for this many cells each way. */
const THUMB_SCALE = 3.5;
const THUMB_HEIGHT = 5;

function play(level: Level): void {
  prefer({ level });
  newGame();
}

/** Dashed lines, a row each, make a grid of squares. */
function Thumb({ cols, rows }: Level): JSX.Element {
  const [across, down] = [cols, rows].map((cells) => Math.round(cells / THUMB_SCALE));
  const lines = Array.from({ length: down }, (_, y) => `M0 ${y + (THUMB_HEIGHT - down + 1) / 2}h${across}`);
  return (
    <svg class="thumb" viewBox={`0 0 ${across} ${THUMB_HEIGHT}`} aria-hidden="true">
      <path d={lines.join("")} stroke-width=".8" stroke-dasharray="0 .1 .8 .1" />
    </svg>
  );
}

function LevelCard({ name }: { name: LevelName }): JSX.Element {
  const level = LEVELS[name];
  const isUsual = levelNameOf(preferences.value.level) === name;
  return (
    <button type="button" class="card" aria-current={isUsual} onClick={() => play(level)}>
      <Thumb {...level} />
      <strong>{boardTitle(level)}</strong> <span class="soft">{sizeText(level)}</span>
    </button>
  );
}

function Unfinished(): JSX.Element | null {
  const others = () => savedGames().filter(({ id, isOver }) => !isOver && id !== current.peek().id);
  const [games, setGames] = useState(others);
  const discard = (id: string) => {
    removeGame(id);
    setGames(others());
  };
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h3>Unfinished games</h3>
      {games.map(({ id, record, savedAt }) => (
        <div class="row" key={id}>
          <button type="button" class="card long" onClick={() => playInstead(record, id)}>
            <History aria-hidden="true" />
            <span>
              <strong>{boardTitle(record)}</strong>{" "}
              <span class="soft">
                {clockText(record.timeMs)} played, {dateText(savedAt)}
              </span>
            </span>
          </button>
          <Button icon={Trash2} label="Discard this game" onClick={() => discard(id)} />
        </div>
      ))}
    </section>
  );
}

export function NewGame(): JSX.Element {
  const { level, noGuess, logic } = preferences.value;
  return (
    <Screen title="New game">
      <div class="stack">
        <Choice
          bare
          label="Kind of board"
          value={noGuess ? "noGuess" : "classic"}
          options={MODES}
          onChange={(mode) => prefer({ noGuess: mode === "noGuess" })}
        />
        {noGuess && (
          <Choice
            label="Hardest step needed"
            value={logic}
            options={GRADES}
            onChange={(logic) => prefer({ logic })}
          />
        )}
        <p class="soft">{noGuess ? GRADE_NOTES[logic] : CLASSIC_NOTE}</p>
      </div>
      <div class="cards">
        {(Object.keys(LEVELS) as LevelName[]).map((name) => (
          <LevelCard key={name} name={name} />
        ))}
      </div>
      <LevelForm level={level} action="Play custom" onSubmit={play} />
      <div class="row">
        <button type="button" class="card long" onClick={playDaily}>
          <CalendarDays aria-hidden="true" />
          <span>
            <strong>Daily board</strong> <span class="soft">The same no-guess board for everyone today</span>
          </span>
        </button>
      </div>
      <Unfinished />
    </Screen>
  );
}
