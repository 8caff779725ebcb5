import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { catchFocus } from "./focus";
import { Notices } from "./notices";
import "./dialog.css";

interface Props {
  title: string;
  /** Drawn above the title. */
  picture?: ComponentChildren;
  class?: string;
  /** It stands in the flow of the page, which stays in use, and not over it. */
  inline?: boolean;
  /** Without it, the dialog cannot be dismissed. */
  onClose?(): void;
  children: ComponentChildren;
}

/** A dialog, open for as long as it is drawn. */
export function Dialog({
  title,
  picture,
  class: className = "",
  inline,
  onClose,
  children,
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const open = (): void => (inline ? dialog.current?.show() : dialog.current?.showModal());
  useLayoutEffect(() => {
    const element = dialog.current;
    open();
    const place = element?.parentElement;
    return () => {
      element?.close();
      // The focus goes back to what opened the dialog, unless that has gone.
      queueMicrotask(() => catchFocus(place));
    };
  }, []);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class={`dialog ${className}`}
      aria-labelledby={heading}
      onCancel={onCancel}
      // A browser closes a dialog at the second Escape, whatever the page says.
      onClose={({ currentTarget }) => currentTarget.isConnected && open()}
      onKeyDown={(event) => inline && event.key === "Escape" && onCancel(event)}
    >
      {picture}
      {/* It comes unasked, so the focus is on its words: a key meant for the page must press nothing in it. */}
      <h2 id={heading} {...(inline && { tabIndex: -1, autofocus: true, "data-landing": "" })}>
        {title}
      </h2>
      {children}
      {onClose && <Button class="dialog-close" look="quiet" icon="close" label="Close" onClick={onClose} />}
      {!inline && <Notices />}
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
  // A question belongs to the page that asked it.
  useLayoutEffect(() => () => asked.peek()?.answer(false), []);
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
