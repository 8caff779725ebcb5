import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Naming } from "../api/members";
import { Button } from "../kit/button";
import { Choices } from "../kit/choices";
import { capitalised, LONGEST_NAME } from "../kit/words";
import { useAttempt } from "./attempt";
import { MemberFace } from "./member";
import "./naming-form.css";

const ANIMALS = "fox owl bear frog rabbit panda lion penguin mouse dog pig raccoon".split(" ");
const COLOURS = "plum rose amber moss teal sky".split(" ");

function anyFace(): string {
  return [ANIMALS, COLOURS].map((all) => all[Math.floor(Math.random() * all.length)]).join("-");
}

interface Props {
  /** What the form starts with. */
  from: { name: string; face?: string };
  /** The words on its button. */
  verb: string;
  onSubmit(naming: Naming): Promise<unknown>;
  /** More fields, above the button. */
  children?: ComponentChildren;
}

/** Asks for a name and a face, and says beside the name why it was refused. */
export function NamingForm({ from, verb, onSubmit, children }: Props): JSX.Element {
  const [name, setName] = useState(from.name);
  const [face, setFace] = useState(from.face ?? anyFace);
  const why = useId();
  const [animal, colour] = face.split("-");
  const { refusal, submit, forget } = useAttempt(() => onSubmit({ name, face }));
  return (
    <form class="naming-form" onSubmit={submit}>
      <div class="naming-who">
        <MemberFace key={face} face={face} />
        <label>
          <span class="field-name">Name</span>
          <input
            class="text-field"
            maxLength={LONGEST_NAME}
            autocomplete="nickname"
            aria-describedby={why}
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              forget();
            }}
          />
        </label>
      </div>
      <Choices
        legend="Face"
        look="cards"
        value={animal}
        onChange={(chosen) => setFace(`${chosen}-${colour}`)}
        options={ANIMALS.map((value) => ({
          value,
          label: capitalised(value),
          content: <MemberFace face={`${value}-${colour}`} />,
        }))}
      />
      <Choices
        legend="Colour"
        hideLegend
        look="cards"
        value={colour}
        onChange={(chosen) => setFace(`${animal}-${chosen}`)}
        options={COLOURS.map((value) => ({
          value,
          label: capitalised(value),
          content: <i class="swatch" data-colour={value} />,
        }))}
      />
      {children}
      <p id={why} class="refusal" role="alert">
        {refusal}
      </p>
      <Button look="primary" submit>
        {verb}
      </Button>
    </form>
  );
}
