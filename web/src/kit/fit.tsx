import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fit.css";

interface Props {
  columns: number;
  rows: number;
  /** The width of the frame round the cells, in cells. */
  frame?: number;
  class?: string;
  children: ComponentChildren;
}

/**
 * Fills its parent with the largest board that fits, centred. `--cell` and
 * `--frame` are whole numbers of device pixels, so that cells are crisp at any scale.
 */
export function Fit({ columns, rows, frame = 0, class: className = "", children }: Props): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return;
    const measure = (): void => {
      const ratio = window.devicePixelRatio;
      const { left, top, width, height } = element.getBoundingClientRect();
      const cell = Math.floor(ratio * Math.min(width / (columns + 2 * frame), height / (rows + 2 * frame)));
      const border = Math.floor(cell * frame);
      const inset = (start: number, room: number, cells: number): number =>
        Math.round(start * ratio + (room * ratio - cells * cell - 2 * border) / 2) - start * ratio;
      const sizes = { cell, frame: border, left: inset(left, width, columns), top: inset(top, height, rows) };
      for (const [name, pixels] of Object.entries(sizes))
        element.style.setProperty(`--${name}`, `${pixels / ratio}px`);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    window.addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", measure);
    };
  }, [columns, rows, frame]);
  return (
    <div class="fit" ref={space}>
      <div class={`fitted ${className}`}>{children}</div>
    </div>
  );
}
