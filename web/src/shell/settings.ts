import { effect, signal } from "@preact/signals";
import { chooseDensity, followWindow } from "../kit/density";
import { reducedMotion } from "../kit/motion";
import { preference } from "../kit/preferences";
import { openOnGesture } from "../kit/sound/mixer";
import { catalog } from "./catalog";
import { address } from "./router";

/** What friends see the player called. */
export const playerName = preference("name", "");
export const talkMuted = preference("talk.muted", false);
export const highContrast = preference("contrast", false);

/** Keeps the whole document in step with the settings. */
export function applySettings(): void {
  const root = document.documentElement;
  const { search } = address.peek();
  const asksForContrast = matchMedia("(prefers-contrast: more)");
  const deviceContrast = signal(asksForContrast.matches);
  asksForContrast.addEventListener("change", ({ matches }) => {
    deviceContrast.value = matches;
  });
  openOnGesture();
  effect(() => followWindow(chooseDensity(search, catalog.value.density)));
  effect(() => {
    root.dataset.motion = reducedMotion.value ? "reduced" : "full";
    root.dataset.contrast = highContrast.value || deviceContrast.value ? "high" : "usual";
  });
}
