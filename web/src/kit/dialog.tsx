import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import "./dialog.css";

interface Props {
  title: string;
  /** Drawn above the title. */
  picture?: ComponentChildren;
  class?: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, picture, class: className = "", onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog ref={dialog} class={`dialog ${className}`} aria-labelledby={heading} onCancel={onCancel}>
      {picture}
      <h2 id={heading}>{title}</h2>
      {children}
      {onClose && <Button class="dialog-close" look="quiet" icon="close" label="Close" onClick={onClose} />}
    </dialog>
  );
}

export interface Question {
  title: string;
  detail?: string;
  /** The word on the button that goes ahead. */
  verb: string;
}

const asked = signal<Question & { answer(yes: boolean): void }>();

/** Asks before doing something that cannot be undone. */
export function confirmFirst(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer: (yes) => {
        asked.value = undefined;
        resolve(yes);
      },
    };
  });
}

/** Shows the question that confirmFirst is asking. Each page has one. */
export function Confirmation(): JSX.Element | null {
  const question = asked.value;
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      {question.detail && <p>{question.detail}</p>}
      <div class="buttons">
        <Button onClick={() => question.answer(false)}>Cancel</Button>
        <Button look="danger" onClick={() => question.answer(true)}>
          {question.verb}
        </Button>
      </div>
    </Dialog>
  );
}
