import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Takes the focus if it was dropped, so that a screen reader says where the player is and Tab goes on from there. */
export function catchFocus(landing: HTMLElement | null | undefined): void {
  if (!landing || !document.activeElement?.matches("body, [data-landing]")) return;
  landing.tabIndex = -1;
  landing.dataset.landing = "";
  landing.focus({ preventScroll: true });
}

/** A ref for an element that catches the focus when it appears, and when `keys` change. */
export function useFocusCatcher<Landing extends HTMLElement>(
  keys: readonly unknown[] = [],
): RefObject<Landing | null> {
  const landing = useRef<Landing>(null);
  useEffect(() => catchFocus(landing.current), keys);
  return landing;
}
