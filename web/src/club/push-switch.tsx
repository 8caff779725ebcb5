import type { JSX } from "preact";
import { Button } from "../kit/button";
import { useLoaded } from "../kit/loading";
import { type Notifying, notifying, startNotifying, stopNotifying } from "./push";

const NOTES: Record<Notifying, string> = {
  on: "This device is told when it is your move in a slow game, and when you are challenged.",
  off: "Be told on this device when it is your move in a slow game, and when you are challenged.",
  blocked: "This browser blocks Parlor’s notifications. Allow them in its settings for this site.",
  insecure: "Notifications need an address that begins with https.",
  unable: "This browser has no notifications. On an iPhone, first add Parlor to the Home Screen.",
};

/** A member's switch for notifications on this device. */
export function PushSwitch(): JSX.Element {
  const state = useLoaded(notifying, []);
  const now = state.value ?? "off";
  const toggle = (): Promise<void> =>
    (now === "on" ? stopNotifying() : startNotifying()).finally(state.reload);
  return (
    <section class="panel">
      <h2>Notifications</h2>
      <p class="aside" aria-live="polite">
        {NOTES[now]}
      </p>
      {(now === "on" || now === "off") && (
        <Button icon="bell" pressed={now === "on"} onClick={toggle}>
          {now === "on" ? "Notifications are on" : "Notify me on this device"}
        </Button>
      )}
    </section>
  );
}
