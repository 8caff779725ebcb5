import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, isUnanswered, request } from "../api/request";
import { Button } from "./button";
import { Icon } from "./icon";
import "./loading.css";

export interface Loaded<Value> {
  /** The latest answer. It stays while a newer one is on its way. */
  value?: Value;
  error?: unknown;
  reload(): void;
}

/** Loads something when the component appears and when `keys` change. A stale answer is dropped. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  keys: readonly unknown[],
): Loaded<Value> {
  const [result, setResult] = useState<Omit<Loaded<Value>, "reload">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stale = new AbortController();
    load(stale.signal).then(
      (value) => stale.signal.aborted || setResult({ value }),
      (error: unknown) => stale.signal.aborted || setResult({ error }),
    );
    return () => stale.abort();
  }, [attempt, ...keys]);
  return { ...result, reload: () => setAttempt((count) => count + 1) };
}

/** Loads something that may change elsewhere, or with the date: again whenever the player comes back to the tab. */
export function useCurrent<Value>(load: () => Promise<Value>): Loaded<Value> {
  const loaded = useLoaded(load, []);
  useEffect(() => {
    const refresh = (): unknown => document.hidden || loaded.reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return loaded;
}

const RETRY_MS = 2000;

/** Loads again, as soon as Parlor answers, what failed because it did not. */
function useRecovery({ error, reload }: Loaded<unknown>): void {
  useEffect(() => {
    if (!isUnanswered(error)) return;
    const over = new AbortController();
    const asking = setInterval(async () => {
      if (!(await request<unknown>("GET", "/catalog", { signal: over.signal }).catch(() => undefined)))
        return;
      stop();
      reload();
    }, RETRY_MS);
    const stop = (): void => {
      clearInterval(asking);
      over.abort();
    };
    return stop;
  }, [error]);
}

/** Stands in for something that has not loaded: a pulse while it may, the reason if it cannot. */
export function Pending({ of }: { of: Loaded<unknown> }): JSX.Element {
  useRecovery(of);
  if (of.error === undefined) {
    return (
      <div class="pending" role="status" aria-label="Loading">
        <Dots />
      </div>
    );
  }
  return (
    <div class="pending" role="alert">
      <Icon name="warning" />
      <p>{explain(of.error)}</p>
      <div class="buttons">
        <Button icon="again" onClick={of.reload}>
          Try again
        </Button>
        <Button icon="home" href="/">
          Home
        </Button>
      </div>
    </div>
  );
}

export function Dots(): JSX.Element {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Progress({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): JSX.Element {
  return <progress class="progress" aria-label={label} value={done} max={Math.max(total, 1)} />;
}
