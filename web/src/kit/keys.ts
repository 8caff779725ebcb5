import { useLayoutEffect, useRef } from "preact/hooks";
import { matchKeyBindingPress, parseKeybinding } from "tinykeys";
import { type Action, oneAtATime } from "./presses";

/** Actions by key, as tinykeys writes them: "u", "[", "Escape", "$mod+z". */
export type Keys = Readonly<Record<string, Action | undefined>>;

/** What a layout may need held to type a digit or a sign: Shift, Option, or AltGr as Windows reports it. */
const LAYOUT_MODIFIERS = ["", "Shift+", "Alt+", "Alt+Shift+", "Control+Alt+"];
const SIGN_PLACES: Readonly<Record<string, string>> = {
  "[": "BracketLeft",
  "]": "BracketRight",
  ".": "Period",
};
const OTHER_ALPHABET = /^(?!\p{Script=Latin})\p{Letter}$/u;

function bindingsOf(key: string, typed: string): string[] {
  // Under a layout with no Latin letters, a key goes by its place on an English keyboard.
  if (OTHER_ALPHABET.test(typed))
    return [SIGN_PLACES[key] ?? key.replace(/\b[a-z]$/, (letter) => `Key${letter.toUpperCase()}`)];
  if (key.length > 1) return [key];
  return (/[a-z]/.test(key) ? ["", "Shift+"] : LAYOUT_MODIFIERS).map((held) => held + key);
}

/** Whether an event is a press of that key, under whatever layout the player has. */
export function isPress(event: KeyboardEvent, key: string): boolean {
  return bindingsOf(key, event.key)
    .flatMap(parseKeybinding)
    .some((press) => matchKeyBindingPress(event, press));
}

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  if (!(event.target instanceof Element)) return false;
  const typing = ":modal, textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return event.target.closest(event.key.startsWith("Arrow") ? `${typing}, input` : typing) !== null;
}

/** Shortcuts, which stand aside for typing and for modal dialogs. A held key acts once, unless it `repeats`. */
export function useKeys(keys: Keys, { repeats = false } = {}): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const run = oneAtATime();
    const onKeyDown = (event: KeyboardEvent): void => {
      // A browser that fills in a form sends this event with no key.
      if (!(event instanceof KeyboardEvent) || belongsElsewhere(event)) return;
      const action = Object.entries(latest.current).find(([key, bound]) => bound && isPress(event, key))?.[1];
      if (!action) return;
      event.preventDefault();
      if (repeats || !event.repeat) run(action);
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
