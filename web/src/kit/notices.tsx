import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { explain } from "../api/request";
import "./notices.css";

interface Notice {
  id: number;
  text: string;
}

const spoken = signal<Notice[]>([]);
const shown = signal<Notice>();
/** Every Notices that is drawn, the one in front last. */
const outlets = signal<string[]>([]);
let notices = 0;

/** Tells a screen reader, and nobody else. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-4), { id: notices++, text }];
}

/** Shows a short message for a few seconds. It never takes a click. */
export function toast(text: string): void {
  const notice = { id: notices++, text };
  shown.value = notice;
  setTimeout(
    () => {
      if (shown.peek() === notice) shown.value = undefined;
    },
    2200 + 45 * text.length,
  );
}

/** Takes the message down early, once it no longer holds. */
export function dropToast(): void {
  shown.value = undefined;
}

/** Empties the screen reader's log and takes down any message, which the next reader must not find. */
export function forgetNotices(): void {
  spoken.value = [];
  dropToast();
}

export function toastError(error: unknown): void {
  toast(explain(error));
}

function rearrange(order: string[]): void {
  // What has been said must not be said again from another place.
  spoken.value = [];
  outlets.value = order;
}

/** Where announcements and toasts appear. A modal dialog covers and silences the page's, so it has its own. */
export function Notices(): JSX.Element {
  const outlet = useId();
  useLayoutEffect(() => {
    rearrange([...outlets.peek(), outlet]);
    return () => rearrange(outlets.peek().filter((other) => other !== outlet));
  }, []);
  const inFront = outlets.value.at(-1) === outlet;
  return (
    <>
      <div class="unseen" role="log" aria-label="Announcements">
        {inFront && spoken.value.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
      <div class="toasts" role="status">
        {inFront && shown.value && <p key={shown.value.id}>{shown.value.text}</p>}
      </div>
    </>
  );
}
