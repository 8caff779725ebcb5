import type { JSX } from "preact";
import { playerName } from "./settings";

export function NameField(): JSX.Element {
  return (
    <label>
      <span class="field-name">Your name (optional)</span>
      <input
        class="text-field"
        maxLength={32}
        autocomplete="nickname"
        value={playerName.value}
        onInput={(event) => {
          playerName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
