import { createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StudyBoardProps, Subject } from "../contract/coaching";
import type { Sandbox } from "./sandbox";
import { Sides } from "./study";

/** A word or two pinned to a cell. The notes say the same, so it is only for the eye. */
export interface Tag {
  cell: string | undefined;
  text: string;
  /** A verdict, which colours it. */
  look: string;
}

interface Props extends Omit<StudyBoardProps<unknown>, "scene"> {
  subject: Subject;
  sandbox: Sandbox;
  tags?: readonly Tag[];
}

/** The game's own board under a line on each side, away from any table. */
export function StudyBoard({ subject, sandbox, marks, tags = [], ...props }: Props): JSX.Element {
  const scene = sandbox.playback.scene.value;
  const space = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<Sandbox>();
  // Each sandbox gets a new board, with nothing in hand, and the keyboard is passed on to it.
  const hadFocus = space.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    setDrawn(sandbox);
    if (hadFocus) space.current?.querySelector<HTMLElement>('[data-cell][tabindex="0"]')?.focus();
  }, [sandbox]);
  // Input never waits for an animation: the board jumps to the position that it will act on.
  const hurry = (): void => {
    if (props.input) sandbox.catchUp();
  };
  const pin = ({ cell, text, look }: Tag): JSX.Element | null => {
    const element = drawn === sandbox && space.current?.querySelector(`[data-cell="${cell}"]`);
    if (!element) return null;
    return createPortal(
      <span class="cell-tag" data-verdict={look} aria-hidden="true">
        <b class="verdict-sign" data-text={text} />
      </span>,
      element,
    );
  };
  return (
    <>
      <Sides subject={subject} view={scene.view} />
      <div class="study-board" ref={space} onPointerDownCapture={hurry} onKeyDownCapture={hurry}>
        <subject.Board key={sandbox} scene={scene} marks={sandbox.still ? marks : undefined} {...props} />
      </div>
      {sandbox.still && tags.map(pin)}
    </>
  );
}
