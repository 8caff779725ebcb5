import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { explain } from "../api/request";
import "./notices.css";

interface Notice {
  id: number;
  text: string;
}

const spoken = signal<Notice[]>([]);
const shown = signal<Notice>();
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

export function toastError(error: unknown): void {
  toast(explain(error));
}

/** Where announcements and toasts appear. Each page has one. */
export function Notices(): JSX.Element {
  return (
    <>
      <div class="unseen" role="log" aria-label="Announcements">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div class="toasts" role="status">
        {shown.value && <p key={shown.value.id}>{shown.value.text}</p>}
      </div>
    </>
  );
}
