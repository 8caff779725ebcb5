import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../kit/button";
import { useOnce } from "../../kit/presses";
import "./play-form.css";

interface Props {
  class?: string;
  onPlay(): Promise<void>;
  /** Other ways into a game, beside the Play button. */
  ways?: ComponentChildren;
  children: ComponentChildren;
}

/** Choices above a Play button, which stays in sight however long they are. */
export function PlayForm({ class: className = "", onPlay, ways, children }: Props): JSX.Element {
  const play = useOnce(onPlay);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    play();
  };
  return (
    <form class={`play-form ${className}`} onSubmit={onSubmit}>
      <div class="play-choices">{children}</div>
      <div class="play-bar">
        {ways}
        <Button look="primary" icon="play" submit>
          Play
        </Button>
      </div>
    </form>
  );
}
