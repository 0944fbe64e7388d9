import { Fragment, type JSX } from "preact";
import { SHORTCUTS } from "../game/shortcuts.ts";
import { Screen } from "../ui/screen.tsx";
import "./menus.css";

type Rows = readonly (readonly [gesture: string, does: string])[];

const MARKS: Rows = [
  ["Circle", "A number to read"],
  ["Dashed square", "A cell that it talks about"],
  ["Tick, mine", "Proved safe, or a mine"],
  ["Dashed sign", "Supposed, not proved"],
  ["Star", "The best guess"],
];
const TOUCH: Rows = [
  ["Tap", "Dig, or chord on a number"],
  ["Long press", "Flag"],
  ["The switch", "Swap tap and long press"],
  ["Drag, pinch", "Move and zoom"],
];
const MOUSE: Rows = [
  ["Left click", "Dig, or chord on a number"],
  ["Right click", "Flag"],
  ["Both, or middle", "Chord"],
  ["Ctrl + wheel", "Zoom"],
];
const BOARD_KEYS: Rows = [
  ["Arrows", "Move; ten cells with Shift"],
  ["Enter Space", "Dig, or chord on a number"],
  ["F", "Flag"],
  ["Home End", "To the end of the row"],
  ["+ - *", "Zoom in, out, and to fit"],
];
const GAME_KEYS: Rows = SHORTCUTS.map(({ key, does }) => [key, does]);

function List({ title, rows, areKeys }: { title: string; rows: Rows; areKeys?: boolean }): JSX.Element {
  const caps = (keys: string) => keys.split(" ").flatMap((key) => [<kbd key={key}>{key}</kbd>, " "]);
  return (
    <section class="stack">
      <h3>{title}</h3>
      <dl class="keys">
        {rows.map(([gesture, does]) => (
          <Fragment key={gesture}>
            <dt>{areKeys ? caps(gesture) : gesture}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

export function Guide(): JSX.Element {
  return (
    <Screen title="How to play" size="wide">
      <p>
        Open every cell that is not a mine. A number counts the mines in the eight cells around it. Flag the
        mines that you find; once a number has all its flags, a <strong>chord</strong> digs the rest of its
        neighbours.
      </p>
      <p>
        Stuck? <strong>Hint</strong> shows where to look, and then explains why a cell is safe. A game with
        help or undo still counts as played, but sets no record.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may need scrolling, which a keyboard must reach. */}
      <section class="columns" aria-label="Marks and controls" tabIndex={0}>
        <List title="Marks in a hint" rows={MARKS} />
        <List title="Touch" rows={TOUCH} />
        <List title="Mouse" rows={MOUSE} />
        <List title="Keys on the board" rows={BOARD_KEYS} areKeys />
        <List title="Shortcuts" rows={GAME_KEYS} areKeys />
      </section>
    </Screen>
  );
}
