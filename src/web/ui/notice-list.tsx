import { CircleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { announcement, dismiss, type Notice, notices } from "./notices.ts";

function Announcer(): JSX.Element {
  const region = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const stale = announcement.peek();
    return announcement.subscribe(
      (latest) => latest !== stale && region.current?.replaceChildren(latest.text),
    );
  }, []);
  return <p class="unseen" role="status" ref={region} />;
}

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

/** A modal dialog silences the page behind it, so the page and each dialog have a list. The top one shows. */
export function NoticeList(): JSX.Element {
  return (
    <div class="notices">
      <Announcer />
      <div role="alert">
        {notices.value.map((notice) => (
          <div class="notice" key={notice.text}>
            {notice.isProblem && <CircleAlert aria-hidden="true" />}
            <p>{notice.text}</p>
            {notice.action && <Button onClick={() => act(notice)}>{notice.action.label}</Button>}
            <Button icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
          </div>
        ))}
      </div>
    </div>
  );
}
