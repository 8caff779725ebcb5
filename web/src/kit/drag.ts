/** What happens as something is dragged onto a board's cells. */
export interface Drag {
  /** The pointer is this far from where it went down, over this cell if any. */
  move(offset: { x: number; y: number }, cell: string | undefined): void;
  /** It was let go over a cell, or (with none) elsewhere, or was interrupted. */
  drop(cell: string | undefined): void;
}

/** A pointer that moves less than this has clicked, not dragged. */
const SLOP_PX = 6;

/** The name of the board's cell under a pointer. */
export function cellAt(event: MouseEvent): string | undefined {
  return document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[data-cell]")?.dataset
    .cell;
}

function swallowNextClick(): void {
  const swallow = (click: Event): void => click.stopPropagation();
  window.addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener("click", swallow, true));
}

/** Follows a pointer from its going down. Neither callback is called for a plain click. */
export function followDrag(down: PointerEvent, drag: Drag): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let dragging = false;
  const end = (cell?: string): void => {
    listening.abort();
    if (dragging) drag.drop(cell);
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    const offset = { x: event.clientX - down.clientX, y: event.clientY - down.clientY };
    dragging ||= Math.hypot(offset.x, offset.y) > SLOP_PX;
    // The button may have been let go outside the window, unseen.
    if (event.buttons === 0) end();
    else if (dragging) drag.move(offset, cellAt(event));
  };
  const onUp = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    if (dragging) swallowNextClick();
    end(cellAt(event));
  };
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", onUp, options);
  window.addEventListener("pointercancel", () => end(), options);
  window.addEventListener("blur", () => end(), options);
}
