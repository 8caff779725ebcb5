import type { ComponentType, JSX } from "preact";
import { layoutsAddress } from "../api/layouts";
import type { Layout, LayoutEntry } from "../api/types";
import { Button } from "../kit/button";
import type { Editor, Named } from "./editor";
import "./editor.css";

/** A thumbnail of a level or map. */
export type Thumbnail = ComponentType<{ layout: Layout }>;

interface Props<Draft extends Named> {
  editor: Editor<Draft>;
  /** The ones to list. Any that is not the player's own opens as a copy. */
  layouts: readonly LayoutEntry[];
  Thumbnail?: Thumbnail;
  onOpened?(): void;
}

/** Layouts to open, export or delete, and the way to begin a new one. */
export function SavedLayouts<Draft extends Named>(props: Props<Draft>): JSX.Element {
  const { editor, layouts, Thumbnail, onOpened } = props;
  const { game, noun } = editor.spec;
  const open = async (layout?: LayoutEntry): Promise<void> => {
    if (await editor.open(layout)) onOpened?.();
  };
  const row = (layout: LayoutEntry): JSX.Element => {
    const { name } = layout;
    return (
      <li key={name} aria-current={layout === editor.original}>
        {Thumbnail && <Thumbnail layout={layout} />}
        <p>{name}</p>
        <Button look="quiet" icon="edit" label={`Edit ${name}`} onClick={() => open(layout)} />
        <Button
          look="quiet"
          icon="download"
          label={`Export ${name}`}
          href={layoutsAddress(game, name)}
          download
        />
        {layout.source === "mine" && (
          <Button look="quiet" icon="trash" label={`Delete ${name}`} onClick={() => editor.delete(name)} />
        )}
      </li>
    );
  };
  return (
    <div class="saved-layouts">
      <div class="editor-buttons">
        <Button icon="plus" onClick={() => open()}>
          New
        </Button>
        {editor.mine.length > 0 && (
          <Button icon="download" href={layoutsAddress(game)} download>
            Export all
          </Button>
        )}
      </div>
      {editor.layouts.value && layouts.length === 0 && (
        <p class="aside">None saved yet. Save one, or drop a {noun}s.txt anywhere on this page.</p>
      )}
      <ul class="layout-rows">{layouts.map(row)}</ul>
    </div>
  );
}
