import type { JSX } from "preact";
import { Button } from "../kit/button";
import { useKeys } from "../kit/keys";
import type { Input } from "../kit/scene";
import { type Choice, optionsThrough, question } from "./choice";
import type { Paw } from "./paw";
import type { Board } from "./types.gen";

interface Props {
  paw: Paw;
  choice: Choice;
  input: Input<Board>;
}

/** Asks what to take back. A piece that belongs to several options offers each in turn, to be confirmed. */
export function Prompt({ paw, choice, input }: Props): JSX.Element {
  const offered = paw.offered.value;
  const take = offered && (() => paw.take(input, offered));
  const cancel = (): void => paw.letGo();
  useKeys({ Escape: cancel, t: take });
  const square = paw.touched.value;
  const options = optionsThrough(choice.options, square);
  const number = offered ? options.indexOf(offered) + 1 : 0;
  return (
    <div class="bed-note" data-look="asking">
      <p role="alert">
        {offered
          ? `${offered.take.join(" ")}? (${number} of ${options.length}.) Pick ${square} again for the next.`
          : question(choice.options)}
      </p>
      {take && (
        <Button look="primary" label="Take (T)" onClick={take}>
          Take
        </Button>
      )}
      <Button icon="close" label="Cancel the move (Esc)" onClick={cancel} />
    </div>
  );
}
