import { effect } from "@preact/signals";
import { ALONE } from "../api/build";
import { address } from "./router";

/**
 * Has the browser keep Parlor's files, so that it installs as an app. A newer release waits until the
 * player comes home, with no other tab open, so it never interrupts a game.
 */
export async function install(): Promise<void> {
  // A browser offers this only to https and localhost, and may refuse even then.
  const registration = await navigator.serviceWorker
    ?.register(`${import.meta.env.BASE_URL}sw.js`)
    .catch(() => undefined);
  if (!registration) return;
  let asked = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // A served page comes from the network, and so is never behind its files.
    if (asked && ALONE) location.reload();
  });
  effect(() => {
    if (address.value.pathname !== "/") return;
    asked = registration.waiting !== null;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else registration.update().catch(() => {});
  });
}
