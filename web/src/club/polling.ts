import { useEffect, useRef } from "preact/hooks";
import { isPassing } from "../api/request";
import { type Loaded, useLoaded } from "../kit/loading";

/** Loads something again and again while the tab is in sight. A break in the connection leaves the last answer up. */
export function usePolled<Value>(
  load: () => Promise<Value>,
  everyMs: number,
  keys: readonly unknown[],
): Loaded<Value> {
  const last = useRef<Value | undefined>(undefined);
  const busy = useRef(false);
  const loaded = useLoaded(() => {
    busy.current = true;
    return load().finally(() => {
      busy.current = false;
    });
  }, keys);
  useEffect(() => {
    const refresh = (): unknown => document.hidden || busy.current || loaded.reload();
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [everyMs]);
  if (!isPassing(loaded.error)) last.current = loaded.value;
  return { ...loaded, value: last.current };
}
