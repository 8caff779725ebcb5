import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { playerName } from "./settings";

export function NameField({ name = playerName }: { name?: Signal<string> }): JSX.Element {
  return (
    <label>
      <span class="field-name">Your name (optional)</span>
      <input
        class="text-field"
        maxLength={40}
        autocomplete="nickname"
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
