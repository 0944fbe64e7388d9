import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { NoticeList } from "./notice-list.tsx";
import { closeScreen } from "./screen-stack.ts";
import "./screen.css";

interface ScreenProps {
  readonly title: string;
  /** A sheet or a wide sheet scrolls; a full screen fills the window and leaves the layout to its content. */
  readonly size?: "sheet" | "wide" | "full";
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A modal dialog over the game, which is paused meanwhile. `pushScreen` shows one. */
export function Screen({ title, size = "sheet", actions, children }: ScreenProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const life = new AbortController();
    element.addEventListener("close", closeScreen, { signal: life.signal });
    // The content fills the dialog, so only a press on the backdrop has the dialog as its target.
    element.addEventListener("mousedown", ({ target }) => target === element && element.close());
    element.showModal();
    return () => {
      life.abort();
      // Closing hands the focus back to where it was.
      element.close();
    };
  }, []);

  return (
    <dialog ref={dialog} class={`screen ${size}`} aria-labelledby={heading}>
      <div class="screen-head">
        <h2 id={heading} tabIndex={-1} autofocus>
          {title}
        </h2>
        {actions}
        <Button icon={X} label="Close" onClick={closeScreen} />
      </div>
      <div class="screen-body">{children}</div>
      <NoticeList />
    </dialog>
  );
}
