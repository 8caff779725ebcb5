import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteLayout, importLayouts, layoutsAddress } from "../../../api/layouts";
import { explain } from "../../../api/request";
import type { ImportedLayouts, Shelved } from "../../../api/types";
import { Button } from "../../../kit/button";
import { confirmFirst, Dialog } from "../../../kit/dialog";
import { ImportButton } from "../../../kit/files";
import { Icon } from "../../../kit/icon";
import { toastError } from "../../../kit/notices";
import { count } from "../../../kit/words";
import { LevelPicture } from "../level-picture";
import { chosenLevel } from "../setup/choices";
import { draft, NEW_DRAFT } from "./draft";
import { openDraft } from "./easel";

function Report({ imported, onClose }: { imported: ImportedLayouts; onClose(): void }): JSX.Element {
  const { layouts, errors } = imported;
  const title = layouts.length === 0 ? "Nothing imported" : `${count(layouts.length, "level")} imported`;
  return (
    <Dialog class="import-report" title={title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take focus, for the keyboard */}
      <ul class="level-rows" aria-label="Report" tabIndex={0}>
        {errors.map(({ message }) => (
          <li key={message} class="wrong">
            <Icon name="warning" />
            <p>{explain(message)}</p>
          </li>
        ))}
        {layouts.map(({ name, data, warnings }) => (
          <li key={name}>
            <LevelPicture fen={data} />
            <p>
              <b>{name}</b>
              <small class={warnings ? "doubtful" : "right"}>
                {warnings?.map(explain).join(" ") ?? "Ready to play."}
              </small>
            </p>
          </li>
        ))}
      </ul>
      <Button look="primary" autofocus onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

interface Props {
  mine: readonly Shelved[];
  onChanged(): void;
}

/** The player's saved levels, and the way in and out for files of them. */
export function Shelf({ mine, onChanged }: Props): JSX.Element {
  const [imported, setImported] = useState<ImportedLayouts>();
  const take = async (file: File): Promise<void> => {
    const refused = (error: unknown): ImportedLayouts => ({
      layouts: [],
      errors: [{ message: explain(error) }],
    });
    setImported(await importLayouts("ataxx", file).catch(refused));
    onChanged();
  };
  const remove = async (name: string): Promise<void> => {
    const detail = "Games already played on it are kept.";
    if (!(await confirmFirst({ title: `Delete “${name}”?`, detail, verb: "Delete" }))) return;
    if (chosenLevel.peek() === name) chosenLevel.value = "";
    await deleteLayout("ataxx", name).catch(toastError);
    onChanged();
  };
  return (
    <section class="editor-shelf panel" aria-label="Your levels">
      <header>
        <h2>Your levels</h2>
        <Button icon="plus" onClick={() => openDraft(NEW_DRAFT)}>
          New
        </Button>
      </header>
      {mine.length === 0 && (
        <p class="aside">None yet. Save one, or drop a levels.txt anywhere on this page.</p>
      )}
      <ul class="level-rows">
        {mine.map(({ name, data }) => (
          <li key={name} aria-current={name === draft.value.editing}>
            <LevelPicture fen={data} />
            <p>{name}</p>
            <Button
              look="quiet"
              icon="edit"
              label={`Edit ${name}`}
              onClick={() => openDraft({ name, fen: data, editing: name })}
            />
            <Button look="quiet" icon="trash" label={`Delete ${name}`} onClick={() => remove(name)} />
          </li>
        ))}
      </ul>
      <div class="editor-buttons">
        <ImportButton onFile={take}>Import</ImportButton>
        <Button icon="download" href={layoutsAddress("ataxx")} download>
          Export
        </Button>
      </div>
      {imported && <Report imported={imported} onClose={() => setImported(undefined)} />}
    </section>
  );
}
