import type { Point } from "../../core/geometry.ts";
import type { Controls } from "./controls.ts";

const HOLD_MS = 320;
/** How far a finger may drift, in CSS pixels, and still be pressing. */
const SLOP = 10;
/** A touch this soon after scrolling is there to stop the glide. */
const GLIDE_MS = 80;
const BUZZ_MS = 15;

/** A ring wider than a fingertip, which shows that a long press has taken. */
function ripple(extent: HTMLElement, [x, y]: Point): void {
  const ring = document.createElement("span");
  ring.className = "at-cell ripple";
  ring.style.cssText = `--x: ${x}; --y: ${y}`;
  ring.addEventListener("animationend", () => ring.remove());
  extent.append(ring);
  navigator.vibrate?.(BUZZ_MS);
}

/** A long press is timed here and `contextmenu` is ignored, since only some systems send it. */
function listenToPresses(controls: Controls): void {
  const { viewport, grid, signal } = controls;
  const { extent, scroller } = viewport;
  let press: { down: PointerEvent; timer: number } | undefined;
  let scrolledAt = Number.NEGATIVE_INFINITY;

  function drop(): void {
    clearTimeout(press?.timer);
    press = undefined;
  }

  function hold(): void {
    drop();
    if (!controls.scene.input?.hold) return;
    controls.scene.input.hold(...grid.cursor);
    ripple(extent, grid.cursor);
  }

  function begin(down: PointerEvent): void {
    drop();
    if (down.pointerType === "mouse" || !down.isPrimary || down.timeStamp - scrolledAt < GLIDE_MS) return;
    if (!extent.contains(down.target as Node)) return;
    grid.moveTo(viewport.placeAt(down), false);
    press = { down, timer: window.setTimeout(hold, HOLD_MS) };
  }

  function move({ clientX, clientY }: PointerEvent): void {
    if (press && Math.hypot(clientX - press.down.clientX, clientY - press.down.clientY) > SLOP) drop();
  }

  function end(): void {
    if (press) controls.scene.input?.tap?.(...grid.cursor);
    drop();
  }

  function scrolled(event: Event): void {
    scrolledAt = event.timeStamp;
    drop();
  }

  // On the window, so that a second finger anywhere cancels the press.
  addEventListener("pointerdown", begin, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", drop, { signal });
  addEventListener("blur", drop, { signal });
  scroller.addEventListener("scroll", scrolled, { signal });
  signal.addEventListener("abort", drop);
}

/** Pointer events stop once the browser scrolls, so a pinch is followed through touch events. */
function listenToPinch({ viewport, signal }: Controls): void {
  const { scroller } = viewport;
  let earlier: { x: number; y: number; spread: number } | undefined;

  function pinch(event: TouchEvent): void {
    const [one, other] = event.touches;
    const before = earlier;
    earlier = other && {
      x: (one.clientX + other.clientX) / 2,
      y: (one.clientY + other.clientY) / 2,
      spread: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
    };
    if (!earlier || !before || event.type !== "touchmove") return;
    if (event.cancelable) {
      event.preventDefault();
      scroller.scrollBy(before.x - earlier.x, before.y - earlier.y);
    }
    viewport.zoomBy(earlier.spread / before.spread, [earlier.x, earlier.y]);
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    scroller.addEventListener(type, pinch, { signal, passive: type !== "touchmove" });
  }
}

/** Tap, long press and pinch. Panning is the browser's own scrolling. */
export function listenToTouch(controls: Controls): void {
  listenToPresses(controls);
  listenToPinch(controls);
}
