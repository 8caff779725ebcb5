import type { JSX } from "preact";
import { Figure } from "./pieces";

/** A kitten of each side, asleep for as long as the game is paused. */
export function Nap(): JSX.Element {
  return (
    <svg class="boop-nap" viewBox="0 15 190 85" aria-hidden="true">
      <Figure seat={0} kind="kitten" transform="translate(100) scale(-1 1)" />
      <Figure seat={1} kind="kitten" transform="translate(90)" />
    </svg>
  );
}
