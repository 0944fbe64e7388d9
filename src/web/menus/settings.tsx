import type { JSX } from "preact";
import { session } from "../game/current.ts";
import { prefer, preferences } from "../store/preferences.ts";
import { Choice, Switch } from "../ui/fields.tsx";
import { Screen } from "../ui/screen.tsx";

const THEME_NAMES = { system: "System", light: "Light", dark: "Dark" };

function setLeftChord(leftChord: boolean): void {
  prefer({ leftChord });
  session.peek().setLeftChord(leftChord);
}

function setQuestionMarks(questionMarks: boolean): void {
  prefer({ questionMarks });
  if (session.peek().game.state === "playing") session.peek().setQuestionMarks(questionMarks);
}

export function Settings(): JSX.Element {
  const { theme, leftChord, questionMarks, turnBoards } = preferences.value;
  return (
    <Screen title="Settings">
      <Choice label="Theme" value={theme} options={THEME_NAMES} onChange={(theme) => prefer({ theme })} />
      <Switch
        label="Click a number to chord"
        note="Digs around a number that has all its flags."
        value={leftChord}
        onChange={setLeftChord}
      />
      <Switch
        label="Question marks"
        note="Marking a flag again turns it into a question mark."
        value={questionMarks}
        onChange={setQuestionMarks}
      />
      <Switch
        label="Turn wide boards upright"
        note="Expert then fits a phone without scrolling sideways."
        value={turnBoards}
        onChange={(turnBoards) => prefer({ turnBoards })}
      />
    </Screen>
  );
}
