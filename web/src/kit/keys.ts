import { useLayoutEffect, useRef } from "preact/hooks";

/** Actions by `KeyboardEvent.key`, with letters in lower case. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  const typing = ":modal, textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return event.target.closest(event.key.startsWith("Arrow") ? `${typing}, input` : typing) !== null;
}

/** Single-key shortcuts, which stand aside for typing and for modal dialogs. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || belongsElsewhere(event)) return;
      event.preventDefault();
      action();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
