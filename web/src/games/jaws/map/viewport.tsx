import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../kit/button";
import { followDrag } from "../../../kit/drag";
import { useKeys } from "../../../kit/keys";
import { reducedMotion } from "../../../kit/motion";
import { addressOf } from "../art/sprite";
import { OFFING } from "../art/terrain";
import { locate } from "../compass";
import { cellOf, type Scale, zoomSteps } from "./scale";
import "./viewport.css";

/**
 * Cell sizes in rems: a map zooms if it would be `cramped`, opens zoomed in if it
 * would be `tiny`, and has room for words once it is `lettered`.
 */
const CELL = { tiny: 1.5, cramped: 2, lettered: 2, largest: 5.5 };
/** The breadth of the zoom buttons' strip, in rems. */
const STRIP = 3;
/** How far fingers must spread, or a wheel turn, for one step of zoom. */
const GESTURE = { pinch: 1.35, wheel: 90 };

interface Props {
  columns: number;
  rows: number;
  /** A cell to keep in sight. Without one, the map opens showing all that it can. */
  follow?: string;
  /** Dragging is for the children, as when it paints. */
  still?: boolean;
  /** Drawn over the map, and does not pan. */
  overlay?: ComponentChildren;
  children(scale: Scale): ComponentChildren;
}

interface Room {
  left: number;
  top: number;
  width: number;
  height: number;
  rem: number;
}

const NO_ROOM: Room = { left: 0, top: 0, width: 0, height: 0, rem: 16 };

/** An element's box and the size of a rem, in device pixels. */
function measure(element: Element): Room {
  const { left, top, width, height } = element.getBoundingClientRect();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const ratio = devicePixelRatio;
  return {
    left: left * ratio,
    top: top * ratio,
    width: width * ratio,
    height: height * ratio,
    rem: rem * ratio,
  };
}

/** The room that is the map's. One that would be cramped gives a strip to the zoom buttons, where it costs least. */
function shareOut(room: Room, columns: number, rows: number): Room & { strip?: "beside" | "below" } {
  const cellIn = ({ width, height }: Room): number => Math.min(width / columns, height / rows);
  if (cellIn(room) >= CELL.cramped * room.rem) return room;
  const beside = { ...room, width: room.width - STRIP * room.rem, strip: "beside" as const };
  const below = { ...room, height: room.height - STRIP * room.rem, strip: "below" as const };
  return cellIn(beside) >= cellIn(below) ? beside : below;
}

function spread({ touches: [a, b] }: TouchEvent): number {
  return a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
}

/** Fills its parent with open sea and a map, which pans and zooms if it is too large to read whole. */
export function Viewport({ columns, rows, follow, still, overlay, children }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  /** How far the map is panned each way, from 0 to 1. A zoom keeps that, so an edge stays in sight. */
  const panned = useRef({ x: 0.5, y: 0.5 });
  const gesture = useRef({ spread: 0, turned: 0 });
  const [room, setRoom] = useState<Room>();
  const [chosen, setChosen] = useState<number>();
  useLayoutEffect(() => {
    const element = scroller.current?.parentElement;
    if (!element) return;
    const update = (): void => setRoom(measure(element));
    const observer = new ResizeObserver(update);
    observer.observe(element);
    window.addEventListener("resize", update);
    update();
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", update);
    };
  }, []);

  const { left, top, width, height, rem, strip } = shareOut(room ?? NO_ROOM, columns, rows);
  const fitting = Math.min(width / columns, height / rows);
  const steps = zoomSteps(fitting, strip ? CELL.largest * rem : 0);
  const readable =
    follow && fitting < CELL.tiny * rem ? steps.findIndex((step) => cellOf(step) >= CELL.cramped * rem) : 0;
  const level = Math.max(Math.min(chosen ?? readable, steps.length - 1), 0);
  const scale = steps[level] as Scale;
  const cell = cellOf(scale);
  const pans = cell > fitting;
  const zoom = (by: number): void => setChosen(Math.max(Math.min(level + by, steps.length - 1), 0));
  useKeys(steps.length > 1 ? { "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1) } : {});

  useLayoutEffect(() => {
    const view = scroller.current;
    const { x, y } = panned.current;
    view?.scrollTo(x * (view.scrollWidth - view.clientWidth), y * (view.scrollHeight - view.clientHeight));
  }, [cell]);
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !follow || !pans) return;
    const { column, row } = locate(follow);
    const x = ((column + 0.5) * cell + inset(left, width, columns) - width / 2) / devicePixelRatio;
    const y = ((row + 0.5) * cell + inset(top, height, rows) - height / 2) / devicePixelRatio;
    const astray =
      Math.abs(x - view.scrollLeft) > view.clientWidth / 4 ||
      Math.abs(y - view.scrollTop) > view.clientHeight / 4;
    if (astray) view.scrollTo({ left: x, top: y, behavior: reducedMotion.peek() ? "instant" : "smooth" });
  }, [follow, pans, width, height]);

  /** The margin that centres the cells on whole device pixels. */
  function inset(start: number, space: number, cells: number): number {
    return Math.round(start + Math.max((space - cells * cell) / 2, 0)) - start;
  }
  const onPointerDown = (down: PointerEvent): void => {
    const view = scroller.current;
    if (!view || still || !pans || down.pointerType !== "mouse") return;
    const { scrollLeft, scrollTop } = view;
    followDrag(down, { move: ({ x, y }) => view.scrollTo(scrollLeft - x, scrollTop - y), drop: () => {} });
  };
  const onTouch = (event: TouchEvent): void => {
    const [now, before] = [spread(event), event.type === "touchstart" ? 0 : gesture.current.spread];
    const stepped = before > 0 && now > 0 && Math.max(now / before, before / now) > GESTURE.pinch;
    if (stepped) zoom(Math.sign(now - before));
    if (stepped || before === 0) gesture.current.spread = now;
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey || steps.length === 1) return;
    event.preventDefault();
    gesture.current.turned += event.deltaY;
    if (Math.abs(gesture.current.turned) < GESTURE.wheel) return;
    zoom(-Math.sign(gesture.current.turned));
    gesture.current.turned = 0;
  };
  const onScroll = (): void => {
    const view = scroller.current;
    if (!view) return;
    const share = (scrolled: number, most: number): number => (most > 0 ? scrolled / most : 0.5);
    panned.current = {
      x: share(view.scrollLeft, view.scrollWidth - view.clientWidth),
      y: share(view.scrollTop, view.scrollHeight - view.clientHeight),
    };
  };

  const css = (pixels: number): string => `${pixels / devicePixelRatio}px`;
  const sizes = {
    "--cell": css(cell),
    "--px": css(scale.pixel),
    "--strip": `${STRIP}rem`,
    backgroundImage: `url(${addressOf(OFFING)})`,
  };
  const padding = `${css(inset(top, height, rows))} ${css(inset(left, width, columns))}`;
  return (
    <div
      class="viewport"
      style={sizes}
      data-strip={strip}
      data-pans={pans}
      data-still={still}
      data-lettered={cell >= CELL.lettered * rem}
    >
      <div
        class="viewport-scroller"
        ref={scroller}
        onPointerDown={onPointerDown}
        onTouchStart={onTouch}
        onTouchMove={onTouch}
        onWheel={onWheel}
        onScroll={onScroll}
      >
        <div class="viewport-sheet" style={{ padding }}>
          {room && children(scale)}
        </div>
      </div>
      {room && strip && (
        <div class="viewport-zoom">
          <Button icon="plus" label="Zoom in" disabled={level === steps.length - 1} onClick={() => zoom(1)} />
          <Button icon="minus" label="Zoom out" disabled={level === 0} onClick={() => zoom(-1)} />
        </div>
      )}
      {overlay}
    </div>
  );
}
