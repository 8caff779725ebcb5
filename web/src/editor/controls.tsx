import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../api/request";
import { Button } from "../kit/button";
import { useKeys } from "../kit/keys";
import { useOnce } from "../kit/presses";
import { startTable, type TableChoice } from "../shell/setup/choice";
import type { Check } from "./check";
import type { Editor, Named } from "./editor";
import "./editor.css";

/** Undo, with its shortcuts. */
export function UndoButton<Draft extends Named>({ editor }: { editor: Editor<Draft> }): JSX.Element {
  const undo = (): void => editor.undo();
  useKeys({ u: undo, "$mod+z": undo }, { repeats: true });
  return <Button icon="undo" label="Undo (U)" disabled={!editor.canUndo} onClick={undo} />;
}

interface Props<Draft extends Named> {
  editor: Editor<Draft>;
  check: Check;
  /** Who Test play is against, and in which variant if the game has any. */
  table: TableChoice;
  variant?: string;
}

/** The draft's name, and the ways to try it and to keep it. */
export function SaveForm<Draft extends Named>({ editor, check, table, variant }: Props<Draft>): JSX.Element {
  const { draft, renamed, spec } = editor;
  const [refusal, setRefusal] = useState<{ of: Draft; reason: string }>();
  const unfit = Boolean(check.problems?.length);

  const save = useOnce((how: "save" | "rename") => {
    setRefusal(undefined);
    return editor
      .save(how)
      .catch((error: unknown) => setRefusal({ of: editor.draft, reason: explain(error) }));
  });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    save("save");
  };
  const testPlay = (): Promise<void> =>
    startTable(
      { ...table, against: table.against === "screen" ? "screen" : "computer", timed: false },
      {
        game: spec.game,
        layout: { ...editor.layout, name: draft.name.trim() || "Test play" },
        variant,
        trial: true,
      },
    );

  return (
    <form class="editor-save" aria-label={`This ${spec.noun}`} onSubmit={onSubmit}>
      <input
        class="text-field"
        type="text"
        aria-label="Name"
        placeholder={`Name your ${spec.noun}`}
        autocomplete="off"
        value={draft.name}
        onInput={({ currentTarget }) => editor.change({ ...draft, name: currentTarget.value }, "name")}
      />
      {refusal?.of === draft && (
        <p class="wrong" role="alert">
          {refusal.reason}
        </p>
      )}
      <div class="editor-buttons">
        <Button icon="play" disabled={unfit} onClick={testPlay}>
          Test play
        </Button>
        {renamed && (
          <Button disabled={unfit} onClick={() => save("rename")}>
            Rename
          </Button>
        )}
        <Button look="primary" icon="check" submit disabled={unfit}>
          {renamed ? "Save as new" : "Save"}
        </Button>
      </div>
    </form>
  );
}
