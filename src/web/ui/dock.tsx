import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The place under a board, which holds one thing at a time. */
export function Dock({ children }: { children: ComponentChildren }): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  const hadFocus = dock.current?.contains(document.activeElement);
  // A button that goes away must hand the focus on, or a keyboard loses its place.
  useLayoutEffect(() => {
    if (!hadFocus || dock.current?.contains(document.activeElement)) return;
    const find = (selector: string) => dock.current?.querySelector<HTMLElement>(selector);
    (find(".primary") ?? find(".button"))?.focus();
  });
  return (
    <div class="dock" ref={dock}>
      {children}
    </div>
  );
}
