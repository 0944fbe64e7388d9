import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../core/geometry.ts";
import { appearance } from "../ui/appearance.ts";
import { Marks } from "./marks.tsx";
import type { Scene } from "./model.ts";
import { BoardView } from "./view.ts";
import "./board.css";

interface BoardProps extends Scene {
  /** The grid's name for screen readers. */
  readonly label: string;
  /** Where the cursor and the view begin. */
  readonly home?: Point;
  /** When this changes, the cursor goes there and the board scrolls to it. */
  readonly spotlight?: Point;
  /** Whether rows must stay rows, even where the board would fit better turned. */
  readonly upright?: boolean;
  /** Laid over the frame, such as a notice that hides the board. */
  readonly cover?: ComponentChildren;
  /** They scroll with the board. The class `at-cell` with `--x` and `--y`, in cells, places one. */
  readonly children?: ComponentChildren;
}

/** A board that fills the room it is given: painted, zoomable, and spoken as an ARIA grid. It knows no rules. */
export function Board({
  label,
  home,
  spotlight,
  upright,
  cover,
  children,
  ...scene
}: BoardProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(null);
  const { model, marks } = scene;
  const look = upright ? { ...appearance.value, mayTurn: false } : appearance.value;

  useLayoutEffect(() => {
    const life = new AbortController();
    view.current = new BoardView(room.current as HTMLElement, scene, look, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => view.current?.show(scene, look));
  useLayoutEffect(() => model.subscribe?.(() => view.current?.refresh()), [model]);
  useLayoutEffect(() => home && view.current?.goTo(home), [home]);
  useLayoutEffect(() => view.current?.shineOn(spotlight), [spotlight]);

  return (
    <div class="board" ref={room}>
      <div class="board-frame">
        <div class="board-scroller">
          <div class="board-extent">
            <div class="board-tiles" aria-hidden="true" />
            {marks && <Marks marks={marks} />}
            {/* biome-ignore lint/a11y/useSemanticElements: a table cannot be laid out turned. */}
            <div
              class="board-grid at-cell"
              role="grid"
              aria-label={label}
              aria-rowcount={model.rows}
              aria-colcount={model.cols}
            />
            {children}
          </div>
        </div>
        {cover}
      </div>
    </div>
  );
}
