import { useRef } from "preact/hooks";
import { toastError } from "./notices";

/** What a press does. If it answers with a promise, it is under way until that settles. */
export type Action<Given extends unknown[] = []> = (...given: Given) => unknown;

/** Runs actions one at a time, dropping any that is asked for meanwhile. A failure is told to the player. */
export function oneAtATime(): (action: Action) => unknown {
  let busy = false;
  return (action) => {
    if (busy) return undefined;
    const result = action();
    if (!(result instanceof Promise)) return result;
    busy = true;
    return result.catch(toastError).finally(() => {
      busy = false;
    });
  };
}

/** An action that does nothing while it is already under way. Button and useKeys do this by themselves. */
export function useOnce<Given extends unknown[]>(action: Action<Given> | undefined): Action<Given> {
  const run = useRef(oneAtATime()).current;
  return (...given) => run(() => action?.(...given));
}

const CONTROLS = "a, button, label, [role=gridcell]";

/** Keeps one press from acting twice: the rest of a double click, or a key that is held down. */
export function guardPresses(): void {
  let first: { control: Element; modal: Element | null } | undefined;
  const onClick = (click: MouseEvent): void => {
    const modal = document.querySelector(":modal");
    if (click.detail === 1 && click.target instanceof Element) {
      first = { control: click.target.closest(CONTROLS) ?? click.target, modal };
    }
    // What the player aimed at has gone or is covered, and they have not seen what took its place.
    if (click.detail > 1 && first && !(first.control.isConnected && first.modal === modal)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  };
  window.addEventListener("click", onClick, true);
  window.addEventListener("keydown", onKeyDown, true);
}
