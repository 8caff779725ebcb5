import type { JSX } from "preact";
import { seascape } from "../art/backdrops";
import { SWIMMING_FIN, TRAWLER } from "../art/pieces";
import { type Film, Screen } from "./screen";

const AT_ANCHOR: Film = (seconds) =>
  seascape("dusk", seconds)
    .place(TRAWLER, 62, 38 + Math.round(Math.sin(seconds * 2) * 0.7))
    .place(SWIMMING_FIN[Math.floor(seconds * 2) % 2] ?? SWIMMING_FIN[0], 40, 52);

/** The boat at anchor, for as long as the hunt is paused. */
export function Lull(): JSX.Element {
  return (
    <div class="jaws-lull" aria-hidden="true">
      <Screen film={AT_ANCHOR} />
    </div>
  );
}
