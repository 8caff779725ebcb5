import type { ComponentChildren, JSX } from "preact";
import type { Board } from "../types.gen";
import "./layout.css";

/** A flatter map still gets this much height to its width, to pan in and for what covers it. */
const FLATTEST = 0.75;

interface Props {
  /** Gives the map its shape. */
  board: Board;
  class?: string;
  map: ComponentChildren;
  news: ComponentChildren;
  shark: ComponentChildren;
  swimmers: ComponentChildren;
  crew: ComponentChildren;
}

/** The one arrangement of the map and four panels, from set-up to the end. It fills its parent. */
export function HuntLayout({
  board,
  class: className = "",
  map,
  news,
  shark,
  swimmers,
  crew,
}: Props): JSX.Element {
  const shape = Math.max(board.map.height / board.map.width, FLATTEST);
  return (
    <div class={`hunt ${className}`} style={{ "--shape": `${shape}` }}>
      <div class="hunt-sea">{map}</div>
      <section class="hunt-news" aria-label="News">
        {news}
      </section>
      <section class="hunt-panel hunt-shark" aria-label="Shark">
        {shark}
      </section>
      <section class="hunt-panel hunt-swimmers" aria-label="Swimmers">
        {swimmers}
      </section>
      <section class="hunt-panel hunt-crew" aria-label="Crew">
        {crew}
      </section>
    </div>
  );
}
