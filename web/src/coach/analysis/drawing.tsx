import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { cellAt } from "../../kit/drag";
import { Icon } from "../../kit/icon";
import { INKS } from "../../kit/marks";
import { announce } from "../../kit/notices";
import type { Colour, Shape } from "../../kit/scene";
import type { Exploration } from "./exploration";
import { redrawn, shapeOf } from "./notes";

const COLOURS: Readonly<Record<Colour, string>> = { G: "Green", R: "Red", B: "Blue", Y: "Yellow" };
const RIGHT_BUTTON = 2;

export interface Pen {
  colour: Colour;
  choose(colour: Colour): void;
  /** What is drawn on the board, with any shape that is being drawn. */
  shapes: Shape[];
  /** For an element round the board. */
  listeners: {
    onPointerDownCapture(event: PointerEvent): void;
    onKeyDownCapture(event: KeyboardEvent): void;
    onContextMenu(event: MouseEvent): void;
  };
}

function colourOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent, otherwise: Colour): Colour {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? "Y" : "R";
  return blue ? "B" : otherwise;
}

/** Draws with a mouse's right button or, while it is `inHand`, with any pointer and with Enter. */
export function usePen(exploration: Exploration, inHand: boolean): Pen {
  const [colour, choose] = useState<Colour>("G");
  const [stroke, setStroke] = useState<Shape>();
  const able = exploration.notebook.mine.value && exploration.arrived;
  useEffect(() => setStroke(undefined), [inHand, exploration.at.value]);
  const finish = (shape: Shape | undefined): void => {
    setStroke(undefined);
    if (shape) exploration.annotate({ shapes: redrawn(exploration.node.shapes, shape) });
  };
  const onPointerDownCapture = (down: PointerEvent): void => {
    const from = cellAt(down);
    if (!able || !from || !down.isPrimary || !(inHand || down.button === RIGHT_BUTTON)) return;
    down.stopPropagation();
    exploration.sandbox.catchUp();
    const strokeTo = (event: PointerEvent): Shape | undefined => {
      const to = cellAt(event);
      return to ? { colour: colourOf(down, colour), from, to } : undefined;
    };
    const listening = new AbortController();
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      listener: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), listening);
    const end = (shape?: Shape): void => {
      listening.abort();
      finish(shape);
    };
    setStroke(strokeTo(down));
    // The button may have been let go outside the window, unseen.
    on("pointermove", (event) => (event.buttons === 0 ? end() : setStroke(strokeTo(event))));
    on("pointerup", (event) => end(strokeTo(event)));
    on("pointercancel", () => end());
  };
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    const cell = event.target instanceof HTMLElement ? event.target.dataset.cell : undefined;
    if (!able || !inHand || !cell || event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    if (stroke) finish({ ...stroke, to: cell });
    else setStroke({ colour, from: cell, to: cell });
    announce(stroke ? `To ${cell}.` : `Drawing from ${cell}.`);
  };
  const onContextMenu = (event: MouseEvent): void => {
    if (able && cellAt(event)) event.preventDefault();
  };
  const kept = exploration.arrived ? exploration.node.shapes.map(shapeOf) : [];
  return {
    colour,
    choose,
    shapes: stroke ? [...kept, stroke] : kept,
    listeners: { onPointerDownCapture, onKeyDownCapture, onContextMenu },
  };
}

export function Drawing({ exploration, pen }: { exploration: Exploration; pen: Pen }): JSX.Element {
  const options = (Object.keys(COLOURS) as Colour[]).map((value) => ({
    value,
    label: COLOURS[value],
    content: (
      <span class="ink" style={{ background: INKS[value] }}>
        <Icon name="arrow" />
      </span>
    ),
  }));
  return (
    <>
      <div class="pane-row">
        <Choices
          legend="Colour"
          hideLegend
          look="cards"
          class="palette"
          options={options}
          value={pen.colour}
          onChange={pen.choose}
        />
        <Button
          icon="trash"
          caption="Clear"
          label="Clear the drawings"
          disabled={exploration.node.shapes.length === 0}
          onClick={() => exploration.annotate({ shapes: [] })}
        />
      </div>
      <p class="aside">
        Drag an arrow or tap a ring. Repeat to rub it out.
        <span class="for-mouse"> A mouse’s right button draws at any time.</span>
      </p>
    </>
  );
}
