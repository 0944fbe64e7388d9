import type { MouseKind } from "../../play/mouse.ts";
import { clamp } from "../ui/clamp.ts";
import type { Controls } from "./controls.ts";

const LEFT = 0;
const RIGHT = 2;
/** By the number of the button. */
const PRESSES: readonly MouseKind[] = ["lc", "mc", "rc"];
const RELEASES: readonly MouseKind[] = ["lr", "mr", "rr"];
/** The distance of wheel travel that doubles the zoom, and the most that one event counts for. */
const WHEEL = { doubling: 140, mostAtOnce: 30 } as const;

/** Mouse events are used rather than pointer events, which do not report a second button. */
export function listenToMouse(controls: Controls): void {
  const { viewport, grid, signal } = controls;
  const { extent } = viewport;
  // A touch is followed by imitation mouse events.
  let isMouse = true;
  // Control and a click is the right button of a one-button mouse.
  let leftStandsFor = LEFT;
  const buttonOf = (event: MouseEvent) => (event.button === LEFT ? leftStandsFor : event.button);
  const report = (kind: MouseKind | undefined, event: MouseEvent) => {
    if (kind && isMouse) controls.scene.input?.mouse?.(kind, ...viewport.placeAt(event));
  };

  function press(event: MouseEvent): void {
    // Stops the middle button's scrolling, and text selection.
    event.preventDefault();
    if (!isMouse || event.detail === 0) return;
    if (event.button === LEFT) leftStandsFor = event.ctrlKey ? RIGHT : LEFT;
    const button = buttonOf(event);
    grid.moveTo(viewport.placeAt(event), false);
    grid.focusQuietly();
    report(button === LEFT && event.shiftKey ? "sc" : PRESSES[button], event);
  }

  function zoom(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const travel = clamp(event.deltaY, -WHEEL.mostAtOnce, WHEEL.mostAtOnce);
    viewport.zoomBy(2 ** (-travel / WHEEL.doubling), [event.clientX, event.clientY]);
  }

  function notePointer(event: PointerEvent): void {
    isMouse = event.pointerType === "mouse";
  }

  addEventListener("pointerdown", notePointer, { signal, capture: true });
  extent.addEventListener("mousedown", press, { signal });
  addEventListener("mousemove", (event) => report("mv", event), { signal });
  addEventListener("mouseup", (event) => report(RELEASES[buttonOf(event)], event), { signal });
  addEventListener("blur", () => controls.scene.input?.cancel?.(), { signal });
  extent.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  extent.addEventListener("wheel", zoom, { signal, passive: false });
}
