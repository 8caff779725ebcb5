import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { layoutProblems } from "../api/layouts";
import { explain } from "../api/request";
import { Icon } from "../kit/icon";
import { useLoaded } from "../kit/loading";
import type { Editor, Named } from "./editor";
import "./editor.css";

const RETRY_MS = 2000;

/** What the server makes of a draft. */
export interface Check {
  /** What stops it being saved. Absent while that is not known. */
  problems?: readonly string[];
  /** Why the server could not say. */
  error?: unknown;
}

/** Checks the draft as it changes and lists the saved layouts, trying again for as long as the server is away. */
export function useCheck<Draft extends Named>(editor: Editor<Draft>): Check {
  const { layout } = editor;
  const list = useLoaded(() => editor.refresh(), []);
  const check = useLoaded((stale) => layoutProblems(editor.spec.game, layout, stale), [layout.data]);
  const error = check.error ?? list.error;
  useEffect(() => {
    // Another tab may have saved something meanwhile.
    addEventListener("focus", list.reload);
    return () => removeEventListener("focus", list.reload);
  }, []);
  useEffect(() => {
    if (error === undefined) return;
    const retry = setTimeout(() => {
      list.reload();
      check.reload();
    }, RETRY_MS);
    return () => clearTimeout(retry);
  }, [error]);
  return { problems: check.value, error };
}

/** A draft's problems, or the words that say it has none. */
export function Verdict({ check, sound }: { check: Check; sound: string }): JSX.Element {
  const faults = check.error === undefined ? check.problems : [check.error];
  const fit = faults?.length === 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must do so by keyboard
    <div class={`editor-verdict ${fit ? "right" : "wrong"}`} role="status" aria-label="Check" tabIndex={0}>
      {faults && <Icon name={fit ? "check" : "warning"} />}
      <p>{fit ? sound : faults?.map(explain).join(" ")}</p>
    </div>
  );
}
