import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button";
import "./play-form.css";

interface Props {
  class?: string;
  onPlay(): Promise<void>;
  children: ComponentChildren;
}

/** Choices above a Play button, which stays in sight however long they are. */
export function PlayForm({ class: className = "", onPlay, children }: Props): JSX.Element {
  const [starting, setStarting] = useState(false);
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    await onPlay();
    setStarting(false);
  };
  return (
    <form class={`play-form ${className}`} onSubmit={onSubmit}>
      <div class="play-choices">{children}</div>
      <div class="play-bar">
        <Button look="primary" icon="play" submit>
          Play
        </Button>
      </div>
    </form>
  );
}
