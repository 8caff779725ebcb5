import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/button";
import type { Exploration } from "./exploration";

/** Why a position was refused, brought into sight. */
export function Fault({ exploration }: { exploration: Exploration }): JSX.Element | null {
  const fault = exploration.fault.value;
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => void words.current?.scrollIntoView({ block: "nearest" }), [fault]);
  if (!fault) return null;
  return (
    <p class="position-fault" role="alert" ref={words}>
      {fault}
    </p>
  );
}

/** The position in its notation, to copy or to paste over. */
export function PositionField({ exploration }: { exploration: Exploration }): JSX.Element {
  const { position = "" } = exploration.sandbox.view;
  const [typed, setTyped] = useState<{ over: string; text: string }>();
  const text = typed?.over === position ? typed.text : position;
  const id = useId();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await exploration.load(text)) setTyped(undefined);
  };
  return (
    <form class="position-field" onSubmit={submit}>
      <label class="field-name" for={id}>
        Paste a position
      </label>
      <div class="field-with-button">
        <input
          id={id}
          class="text-field"
          value={text}
          required
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped({ over: position, text: event.currentTarget.value })}
        />
        <Button submit>Load</Button>
      </div>
      <Fault exploration={exploration} />
    </form>
  );
}
