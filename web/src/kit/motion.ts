import { computed, signal } from "@preact/signals";
import { preference } from "./preferences";
import { REFUSAL } from "./sound/cues";
import { play } from "./sound/mixer";

export const motionChoice = preference<"system" | "full" | "reduced">("motion", "system");

const systemQuery = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const systemReduces = signal(systemQuery?.matches ?? false);
systemQuery?.addEventListener("change", (event) => {
  systemReduces.value = event.matches;
});

export const reducedMotion = computed(() =>
  motionChoice.value === "system" ? systemReduces.value : motionChoice.value === "reduced",
);

export const EASE = {
  inOut: "cubic-bezier(0.45, 0, 0.35, 1)",
  out: "cubic-bezier(0.2, 0.7, 0.3, 1)",
  spring: "cubic-bezier(0.3, 1.5, 0.5, 1)",
} as const;

/** Answers an illegal click with a small shake and a soft sound. */
export function nudge(element: Element | null | undefined): void {
  play(REFUSAL);
  const keyframes = reducedMotion.peek()
    ? { opacity: [1, 0.5, 1] }
    : { translate: ["0", "-6%", "5%", "-3%", "0"] };
  element?.animate(keyframes, { duration: 260, easing: "ease-in-out" });
}
