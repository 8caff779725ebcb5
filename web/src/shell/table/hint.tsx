import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchHint, type Hinted } from "../../api/coach";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { Icon } from "../../kit/icon";
import { useKeys } from "../../kit/keys";
import { Dots } from "../../kit/loading";
import { marksOf, marksThrough } from "../../kit/marks-of";
import { announce, toastError } from "../../kit/notices";
import type { Marks } from "../../kit/scene";
import "./hint.css";

/** How far the player has asked, in one position. */
interface Asked {
  rev: number;
  step: "look" | "move";
}

export interface Hint {
  /** Absent until a hint is asked for. */
  step?: Asked["step"];
  /** Absent while the coach thinks. */
  words?: string;
  /** Asks for the next step, or puts the last away. Absent when there is no hint to be had. */
  ask?(): void;
}

function advice(hint: Hinted, step: Asked["step"]): { words: string; marks: Marks } {
  if (step === "look") return { words: hint.look.text, marks: { rings: hint.look.cells } };
  return {
    words: `${hint.text} ${hint.reason}`,
    marks: hint.events ? marksOf(hint.events) : marksThrough(hint.cells),
  };
}

/** A table's hint, in two steps: where to look, and then the move. It lapses when the game moves on. */
export function useHint<Board>(table: Table<Board>): Hint {
  const { id, rev, can } = table.snapshot.value;
  const [asked, setAsked] = useState<Asked>();
  const [answer, setAnswer] = useState<Hinted>();
  const step =
    can.hint && asked?.rev === rev && table.history.at.value === undefined ? asked.step : undefined;
  const hint = answer?.rev === rev ? answer : undefined;
  const shown = step && hint && advice(hint, step);

  const wanted = step !== undefined && !hint;
  useEffect(() => {
    if (!wanted) return;
    const stale = new AbortController();
    fetchHint(id, table.token, stale.signal).then(setAnswer, (error: unknown) => {
      if (stale.signal.aborted) return;
      setAsked(undefined);
      toastError(error);
    });
    return () => stale.abort();
  }, [wanted, rev]);
  useEffect(() => {
    table.marks.value = shown?.marks;
    if (shown) announce(`Hint: ${shown.words}`);
  }, [step, hint]);

  const ask = (): void => {
    table.catchUp();
    if (!wanted) setAsked(step === "move" ? undefined : { rev, step: step ? "move" : "look" });
  };
  useKeys({ h: can.hint ? ask : undefined });
  return { step, words: shown?.words, ask: can.hint ? ask : undefined };
}

const FACES = {
  none: { caption: "Hint", label: "Hint (H)" },
  look: { caption: "Show", label: "Hint: show the move (H)" },
  move: { caption: "Hide", label: "Hint: hide it (H)" },
};

export function HintButton({ hint }: { hint: Hint }): JSX.Element {
  const face = FACES[hint.step ?? "none"];
  return (
    <Button icon="hint" class={hint.step && "hinting"} {...face} disabled={!hint.ask} onClick={hint.ask} />
  );
}

/** The hint's words, in a place of their own in the table's frame. */
export function HintNote({ hint }: { hint: Hint }): JSX.Element | null {
  if (!hint.step) return null;
  return (
    <aside class="hint-note" aria-label="Hint">
      <Icon name="hint" />
      <p>{hint.words ?? <Dots />}</p>
    </aside>
  );
}
