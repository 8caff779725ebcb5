import { Editor, type Work } from "../../../editor/editor";
import { preference } from "../../../kit/preferences";
import { chosenLevel } from "../setup/choices";

/** The level being drawn. */
export interface Draft {
  name: string;
  fen: string;
}

const BLANK: Draft = { name: "", fen: "x5o/7/7/7/7/7/o5x x 0 1" };

/** The setting holds the draft and the rest of the work side by side. */
type Stored = Draft & Pick<Work<Draft>, "base" | "untouched"> & { editing: string };

const stored = preference<Stored>("draft.ataxx", { ...BLANK, editing: "" }, { whole: true });

export const editor = new Editor<Draft>({
  game: "ataxx",
  noun: "level",
  kept: {
    get value(): Work<Draft> {
      const { name, fen, editing, base, untouched = name === "" && fen === BLANK.fen } = stored.value;
      return { draft: { name, fen }, replaces: editing, base, untouched };
    },
    set value({ draft, replaces, ...rest }: Work<Draft>) {
      stored.value = { ...draft, editing: replaces, ...rest };
    },
  },
  blank: () => BLANK,
  layoutOf: ({ name, fen }) => ({ name, data: fen }),
  draftOf: ({ name, data }) => ({ name, fen: data }),
  onSaved(name) {
    chosenLevel.value = name;
  },
});
