import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./choices.css";

export interface Option<Value> {
  value: Value;
  label: string;
  /** Shown in place of the label, which then only names it. */
  content?: ComponentChildren;
}

interface Props<Value> {
  legend: string;
  /** Keeps the legend for screen readers alone. */
  hideLegend?: boolean;
  /** A row of joined buttons, or pictures in a grid. */
  look?: "segments" | "cards";
  class?: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One choice among a few, as radio buttons. */
export function Choices<Value>(props: Props<Value>): JSX.Element {
  const { legend, look = "segments", options, value, onChange } = props;
  const group = useId();
  return (
    <fieldset class={`choices ${props.class ?? ""}`}>
      <legend class={props.hideLegend ? "unseen" : "field-name"}>{legend}</legend>
      <div class={look}>
        {options.map((option) => (
          <label key={option.label} class="choice">
            <input
              type="radio"
              name={group}
              aria-label={option.content ? option.label : undefined}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.content ?? option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
