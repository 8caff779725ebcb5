import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../kit/motion";
import { SCREEN } from "../art/backdrops";
import type { Picture } from "../art/picture";
import { putPicture } from "../art/sprite";
import "./scenes.css";

/** Draws the frame that is some seconds into a scene. */
export type Film = (seconds: number) => Picture;

const FRAME_MS = 1000 / 15;
/** The moment that stands for a scene when nothing is to move. */
const POSTER_SECONDS = 0.58;

/** Runs a film, as many whole device pixels to a pixel as fit within `--room`. */
export function Screen({ film, still = false }: { film: Film; still?: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frozen = still || reducedMotion.value;
  useLayoutEffect(() => {
    putPicture(canvas.current, film(frozen ? POSTER_SECONDS : 0));
    if (frozen) return;
    const began = performance.now();
    const timer = setInterval(
      () => document.hidden || putPicture(canvas.current, film((performance.now() - began) / 1000)),
      FRAME_MS,
    );
    return () => clearInterval(timer);
  }, [film, frozen]);
  return <canvas class="jaws-screen" ref={canvas} width={SCREEN.width} height={SCREEN.height} />;
}
