import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface NumberProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number. What is typed stays while it is being typed, and only a valid one is passed on. */
export function WholeNumber({ label, bare, value, min, max, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="whole-number">
      <span class={bare ? "unseen" : "field-name"}>{label}</span>
      <input
        class="text-field"
        type="number"
        required
        min={min}
        max={max}
        title={`${label}: ${min} to ${max}`}
        value={typed ?? value}
        onInput={({ currentTarget: field }) => {
          setTyped(field.value);
          if (field.validity.valid) onChange(field.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export function Words({
  label,
  bare,
  value,
  onChange,
}: {
  label: string;
  bare?: boolean;
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  return (
    <label class="words">
      <span class={bare ? "unseen" : "field-name"}>{label}</span>
      <input
        class="text-field"
        maxLength={80}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
