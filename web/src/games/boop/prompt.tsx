import type { JSX } from "preact";
import { Button } from "../../kit/button";
import { useKeys } from "../../kit/keys";
import type { Input } from "../../kit/scene";
import { type Choice, question } from "./choice";
import type { MoveDraft } from "./move-draft";
import type { Board } from "./types.gen";

interface Props {
  draft: MoveDraft;
  choice: Choice;
  input: Input<Board>;
  /** Its buttons are about to go, so the focus needs a new home. */
  onClose(): void;
}

/** Asks what to take back. A piece that belongs to several options offers each in turn, to be confirmed. */
export function Prompt({ draft, choice, input, onClose }: Props): JSX.Element {
  const offered = draft.offered.value;
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };
  const take = offered && closing(() => draft.take(input, offered));
  const cancel = closing(() => draft.letGo());
  useKeys({ Escape: cancel, t: take });
  const square = draft.touched.value;
  const asked = offered
    ? `Take ${offered.take.join(" ")}? Or pick ${square} again for another way.`
    : question(choice.options);
  return (
    <div class="bed-note" data-look="asking">
      <p role="alert">{draft.refused.value?.reason ?? asked}</p>
      {take && (
        <Button look="primary" label="Take (T)" onClick={take}>
          Take
        </Button>
      )}
      <Button icon="close" label="Cancel the move (Esc)" onClick={cancel} />
    </div>
  );
}
