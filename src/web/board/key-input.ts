import type { Point } from "../../core/geometry.ts";
import type { Controls } from "./controls.ts";

const LEAP = 10;
const TO_THE_EDGE = Number.MAX_SAFE_INTEGER;
const ZOOM_STEP = 1.25;

/** Along the screen's axes. */
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -LEAP],
  PageDown: [0, LEAP],
  Home: [-TO_THE_EDGE, 0],
  End: [TO_THE_EDGE, 0],
};

function stepOf({ key, shiftKey, ctrlKey }: KeyboardEvent): Point | undefined {
  const step = STEPS[key];
  if (step && ctrlKey && Math.abs(step[0]) === TO_THE_EDGE) return [step[0], step[0]];
  return step && shiftKey ? [step[0] * LEAP, step[1] * LEAP] : step;
}

/** The cursor and the zoom by keyboard, and a screen reader's clicks. */
export function listenToKeys(controls: Controls): void {
  const { viewport, grid, signal } = controls;
  const { extent } = viewport;

  function handle(event: KeyboardEvent): boolean {
    const { key, altKey, ctrlKey, metaKey } = event;
    const onBoard = extent.contains(event.target as Node);
    const step = stepOf(event);
    if (altKey || metaKey) return false;
    if (step) {
      const [dx, dy] = onBoard ? viewport.orient(...step) : [0, 0];
      grid.moveTo([grid.cursor[0] + dx, grid.cursor[1] + dy], true);
      viewport.reveal(grid.cursor);
      return true;
    }
    if (ctrlKey) return false;
    if (key === "+" || key === "=") viewport.zoomBy(ZOOM_STEP);
    else if (key === "-") viewport.zoomBy(1 / ZOOM_STEP);
    else if (key === "*") viewport.resetZoom();
    else return onBoard && act(event);
    return true;
  }

  /** A key that is held down acts once, and must not scroll the board meanwhile. */
  function act({ key, repeat }: KeyboardEvent): boolean {
    if (repeat) return key === " ";
    // A click may have moved the cursor away from the focus.
    grid.moveTo(grid.cursor);
    return controls.scene.input?.key?.(key.toLowerCase(), ...grid.cursor) ?? false;
  }

  /** The arrows reach the board from anywhere on its screen but a field, which needs them itself. */
  function isForBoard(target: Element): boolean {
    return (
      !target.closest("input, select, textarea") && target.closest("dialog") === extent.closest("dialog")
    );
  }

  function keydown(event: KeyboardEvent): void {
    if (!event.defaultPrevented && isForBoard(event.target as Element) && handle(event))
      event.preventDefault();
  }

  function click({ detail, target }: MouseEvent): void {
    const place = detail === 0 && grid.placeOf(target);
    if (place) controls.scene.input?.tap?.(...place);
  }

  document.addEventListener("keydown", keydown, { signal });
  extent.addEventListener("click", click, { signal });
  extent.addEventListener("keyup", ({ key }) => key === "Tab" && viewport.reveal(grid.cursor), { signal });
}
