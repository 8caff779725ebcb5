import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { me } from "../club/me";
import { MemberName } from "../club/member";
import { LONGEST_NAME } from "../kit/words";
import { playerName } from "./settings";

export function NameField({ name = playerName }: { name?: Signal<string> }): JSX.Element {
  if (me.value)
    return (
      <div>
        <span class="field-name">Playing as</span>
        <MemberName person={me.value} href="/club/me" />
      </div>
    );
  return (
    <label>
      <span class="field-name">Your name (optional)</span>
      <input
        class="text-field"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
