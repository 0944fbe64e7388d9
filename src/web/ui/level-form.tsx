import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkInteger } from "../../core/errors.ts";
import { checkLevel, type Level } from "../../core/level.ts";
import { NumberField } from "./fields.tsx";
import { messageOf } from "./notices.ts";

const LONGEST_SIDE = 1000;

interface LevelFormProps {
  readonly level: Level;
  /** The name of the button. */
  readonly action: string;
  readonly onSubmit: (level: Level) => void;
}

function problemWith(level: Level): string {
  if (Object.values(level).some(Number.isNaN)) return "Fill in the columns, the rows and the mines.";
  try {
    checkInteger("The number of columns", level.cols, 1, LONGEST_SIDE);
    checkInteger("The number of rows", level.rows, 1, LONGEST_SIDE);
    checkLevel(level);
    return "";
  } catch (error) {
    return messageOf(error);
  }
}

/** Asks for columns, rows and mines, and hands on only a level that can exist. */
export function LevelForm({ level: { cols, rows, mines }, action, onSubmit }: LevelFormProps): JSX.Element {
  const [level, setLevel] = useState<Level>({ cols, rows, mines });
  const [problem, setProblem] = useState("");
  const field = (label: string, key: keyof Level) => (
    <NumberField
      label={label}
      value={level[key]}
      onChange={(value) => setLevel((old) => ({ ...old, [key]: value }))}
    />
  );

  function submit(event: Event): void {
    event.preventDefault();
    const found = problemWith(level);
    setProblem(found);
    if (!found) onSubmit(level);
  }

  return (
    <form class="level-form" noValidate onSubmit={submit}>
      <div>
        {field("Columns", "cols")}
        {field("Rows", "rows")}
        {field("Mines", "mines")}
        <button type="submit" class="button outlined">
          {action}
        </button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
