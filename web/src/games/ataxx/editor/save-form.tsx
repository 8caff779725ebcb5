import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listLayouts, saveLayout } from "../../../api/layouts";
import { explain } from "../../../api/request";
import type { Shelved } from "../../../api/types";
import { Button } from "../../../kit/button";
import { toast } from "../../../kit/notices";
import { startTable } from "../../../shell/setup/choice";
import { chosenLevel, chosenTable } from "../setup/choices";
import { type Draft, draft, TRIAL_NAME } from "./draft";
import { amend } from "./easel";

interface Props {
  mine: readonly Shelved[];
  /** Set while the board has a problem. */
  unfit: boolean;
  onSaved(): void;
}

function testPlay(): void {
  const table = chosenTable.peek();
  const against = table.against === "screen" ? "screen" : "computer";
  const layout = { name: TRIAL_NAME, data: draft.peek().fen };
  void startTable({ ...table, against, timed: false }, { game: "ataxx", layout });
}

/** Saves the draft, and returns the name that it has on the shelf, which the server may have tidied. */
async function save(others: readonly Shelved[], replaces: string | undefined): Promise<string> {
  const { name, fen } = draft.peek();
  await saveLayout("ataxx", { name, data: fen }, replaces);
  const twins = (await listLayouts("ataxx")).filter(({ source, data }) => source === "mine" && data === fen);
  return twins.find((twin) => !others.some((other) => other.name === twin.name))?.name ?? name;
}

/** The draft's name, and the ways to try it and keep it. */
export function SaveForm({ mine, unfit, onSaved }: Props): JSX.Element {
  const { name, editing } = draft.value;
  const [refusal, setRefusal] = useState<{ of: Draft; reason: string }>();
  const [saving, setSaving] = useState(false);
  const original = mine.find((level) => level.name === editing);

  // Under a new name, the saved level is replaced only if the player asks for that.
  const renamed = original !== undefined && original.name !== name.trim();

  const keep = async (replaced: Shelved | undefined): Promise<void> => {
    if (saving) return;
    setSaving(true);
    try {
      const kept = await save(
        mine.filter((level) => level !== replaced),
        replaced?.name,
      );
      amend({ name: kept, editing: kept });
      chosenLevel.value = kept;
      toast(`Saved “${kept}”. It is on the start screen.`);
      onSaved();
    } catch (error) {
      setRefusal({ of: draft.peek(), reason: explain(error) });
    }
    setSaving(false);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void keep(renamed ? undefined : original);
  };

  return (
    <form class="editor-save panel" aria-label="This level" onSubmit={onSubmit}>
      <label>
        <span class="field-name">Name</span>
        <input
          class="text-field"
          type="text"
          placeholder="Name your level"
          autocomplete="off"
          value={name}
          onInput={({ currentTarget }) => amend({ name: currentTarget.value })}
        />
      </label>
      {refusal?.of === draft.value && (
        <p class="wrong" role="alert">
          {refusal.reason}
        </p>
      )}
      <div class="editor-buttons">
        <Button icon="play" disabled={unfit} onClick={testPlay}>
          Test play
        </Button>
        <Button look="primary" icon="check" submit disabled={unfit}>
          {renamed ? "Save as new" : "Save"}
        </Button>
        {renamed && (
          <Button icon="edit" disabled={unfit} onClick={() => keep(original)}>
            Rename and save
          </Button>
        )}
      </div>
    </form>
  );
}
