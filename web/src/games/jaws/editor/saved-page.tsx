import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteLayout, importLayouts, layoutsAddress } from "../../../api/layouts";
import { explain } from "../../../api/request";
import type { Shelved } from "../../../api/types";
import { Button } from "../../../kit/button";
import { confirmFirst, Dialog } from "../../../kit/dialog";
import { ImportButton } from "../../../kit/files";
import { toast, toastError } from "../../../kit/notices";
import { count } from "../../../kit/words";
import { readDraft } from "./draft";
import { revise } from "./work";

interface Props {
  maps: readonly Shelved[];
  onChanged(): void;
}

/** Saves the maps in a file, opens the first, and says what was wrong with any others. */
export function ImportMaps({ onChanged }: Pick<Props, "onChanged">): JSX.Element {
  const [report, setReport] = useState<{ title: string; faults: string[] }>();
  const take = async (file: File): Promise<void> => {
    const { layouts, errors } = await importLayouts("jaws", file).catch((error: unknown) => ({
      layouts: [],
      errors: [{ message: explain(error) }],
    }));
    const [first] = layouts;
    if (first) revise({ draft: readDraft(first), replaces: first.name });
    const title = first ? `${count(layouts.length, "map")} imported` : "No map was imported";
    if (errors.length > 0) setReport({ title, faults: errors.map(({ message }) => explain(message)) });
    else toast(`${title}.`);
    onChanged();
  };
  return (
    <>
      <ImportButton onFile={take}>Import</ImportButton>
      {report && (
        <Dialog title={report.title} onClose={() => setReport(undefined)}>
          {report.faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** Every map that can be played, to open, export or delete. */
export function SavedPage({ maps, onChanged }: Props): JSX.Element {
  const open = (map: Shelved): void =>
    revise(
      map.source === "mine"
        ? { draft: readDraft(map), replaces: map.name }
        : { draft: { ...readDraft(map), name: `${map.name} copy` }, replaces: "" },
    );
  const discard = async ({ name }: Shelved): Promise<void> => {
    if (await confirmFirst({ title: `Delete the map “${name}”?`, verb: "Delete" }))
      await deleteLayout("jaws", name).then(onChanged, toastError);
  };
  return (
    <>
      <ul class="map-editor-list">
        {maps.map((map) => (
          <li key={map.name} class="saved-map">
            <b>{map.name}</b>
            {map.source === "mine" && (
              <Button look="quiet" icon="trash" label={`Delete ${map.name}`} onClick={() => discard(map)} />
            )}
            <Button
              look="quiet"
              icon="download"
              label={`Export ${map.name}`}
              href={layoutsAddress("jaws", map.name)}
              download
            />
            <Button look="quiet" icon="edit" label={`Edit ${map.name}`} onClick={() => open(map)} />
          </li>
        ))}
      </ul>
      {maps.some((map) => map.source === "mine") && (
        <Button icon="download" href={layoutsAddress("jaws")} download>
          Export all of yours
        </Button>
      )}
    </>
  );
}
