import type { JSX } from "preact";
import type { View } from "../api/types";
import { useLoaded } from "../kit/loading";
import { useBoxes } from "./boxes";
import "./miniature.css";

/** A position in a square. The game's lid stands in until there is one to draw. */
export function Miniature({ game, view }: { game: string; view?: View }): JSX.Element {
  const box = useBoxes().find(({ name }) => name === game);
  const art = useLoaded(async () => view && box?.miniature?.(), [box, view === undefined]).value;
  return (
    <span class="miniature">{art && view ? <art.default view={view} /> : <img src={box?.lid} alt="" />}</span>
  );
}
