import { signal } from "@preact/signals";

/** The browser's own offer to install Parlor as an app, where it makes one. */
export const installOffer = signal<Event & { prompt?(): Promise<unknown> }>();

window.addEventListener("beforeinstallprompt", (offer) => {
  installOffer.value = offer;
});

/**
 * Has the browser keep Parlor's files. The browser holds a newer release back until every tab of the
 * older has closed, so an update never interrupts a game.
 */
export function install(): void {
  // A browser offers this only to https and localhost, and may refuse even then.
  navigator.serviceWorker?.register(`${import.meta.env.BASE_URL}sw.js`).catch(() => {});
}
