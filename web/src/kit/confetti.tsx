import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "./motion";
import "./confetti.css";

const SCRAPS = 70;
const COLOURS = ["var(--seat-0)", "var(--seat-1)", "var(--accent)", "#fff6e6"];

function throwScrap(sky: HTMLElement, index: number): void {
  const scrap = sky.appendChild(document.createElement("i"));
  const fromLeft = index % 2 === 0;
  const reach = (fromLeft ? 1 : -1) * (10 + 55 * Math.random());
  const height = 45 + 50 * Math.random();
  const spin = 360 + 900 * Math.random();
  scrap.style.left = fromLeft ? "0" : "100%";
  scrap.style.background = COLOURS[Math.floor(index / 2) % COLOURS.length] ?? "";
  const at = (across: number, up: number, turned: number): string =>
    `translate(${across}vw, ${-up}vh) rotate3d(1, 0.6, 0.4, ${turned}deg)`;
  scrap.animate(
    [
      { transform: at(0, 0, 0), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: at(reach, height, spin / 2), offset: 0.3, easing: "cubic-bezier(0.5, 0, 0.8, 0.7)" },
      { transform: at(reach * 1.25, 0, spin * 1.5) },
    ],
    { duration: 2600 + 1600 * Math.random(), delay: 350 * Math.random() },
  );
}

/** Two bursts of paper in the theme's colours. */
export function Confetti(): JSX.Element {
  const sky = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!sky.current || reducedMotion.peek()) return;
    for (let i = 0; i < SCRAPS; i++) throwScrap(sky.current, i);
  }, []);
  return <div class="confetti" ref={sky} aria-hidden="true" />;
}
