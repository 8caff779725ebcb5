import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../../../kit/notices";

interface NumberProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number. What is typed stays while it is being typed, and the nearest that is allowed is passed on. */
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
          if (field.value) onChange(Math.min(Math.max(Math.round(field.valueAsNumber), min), max));
        }}
        onBlur={({ currentTarget: field }) => {
          if (!field.validity.valid)
            toast(`${label} is a whole number from ${min} to ${max}, so it is ${value}.`);
          setTyped(undefined);
        }}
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

interface TickProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ checked, onChange, children }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}
