import { signal } from "@preact/signals";
import { Editor, type Work } from "../../../editor/editor";
import { preference } from "../../../kit/preferences";
import { change } from "../../../shell/setup/choice";
import { hunt } from "../setup/hunt";
import { type Draft, layoutOf, readDraft } from "./draft";
import { firstIsland } from "./drawing";

export const editor = new Editor<Draft>({
  game: "jaws",
  noun: "map",
  kept: preference<Work<Draft> | null>("jaws.draft", null, { whole: true }),
  blank: firstIsland,
  layoutOf,
  draftOf: readDraft,
  onSaved: (map) => change(hunt, { map, island: 0 }),
});

/** The number of the news card whose event the map shows, and whose cells a click on it picks. */
export const picking = signal<number>();
