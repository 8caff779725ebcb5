import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Choices, type Option } from "../kit/choices";

interface Props<Value> {
  legend: string;
  class: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
}

/** Unlike scrollIntoView, this leaves the notes around the list where they are. */
function revealChosen(list: HTMLElement): void {
  const chosen = list.querySelector<HTMLElement>(".choice:has(:checked)");
  const above = (chosen?.offsetTop ?? 0) - list.scrollTop;
  const room = list.clientHeight - (chosen?.offsetHeight ?? 0);
  if (above < 0 || above > room) list.scrollTop += above - room / 2;
}

/** One choice among many. They take the room that the notes leave, and the chosen one is kept in sight. */
export function LongChoices<Value>({ class: className, ...props }: Props<Value>): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    // An observer also reports as it starts.
    const observer = new ResizeObserver(() => revealChosen(list));
    observer.observe(list);
    return () => observer.disconnect();
  }, [props.value, props.legend]);
  return (
    <div class={`long-choices ${className}`} ref={scroller}>
      <Choices hideLegend look="cards" {...props} />
    </div>
  );
}
