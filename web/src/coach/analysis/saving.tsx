import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ALONE } from "../../api/build";
import { explain, hasCode } from "../../api/request";
import { exportStudy } from "../../api/studies";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { CopyField } from "../../kit/copy-field";
import { confirmFirst, Dialog, type Question } from "../../kit/dialog";
import { saveFile } from "../../kit/files";
import type { IconName } from "../../kit/icon";
import { toast } from "../../kit/notices";
import { useOnce } from "../../kit/presses";
import { analysisPath, sourcePath } from "../../shell/analysis-link";
import { catalog, gameInfo } from "../../shell/catalog";
import { linkTo, navigate } from "../../shell/router";
import type { Exploration } from "./exploration";
import type { Notebook } from "./notebook";

const LONGEST_NAME = 60;

export function deleting(name: string): Question {
  return {
    title: "Delete this study?",
    detail: `${name} goes for good, and so does any link to it.`,
    verb: "Delete",
  };
}

const CLEARING = {
  label: "Clear the board",
  title: "Clear the board?",
  detail: "Every move that you have tried here goes.",
  verb: "Clear",
};

const UNDOING = {
  label: "Undo my changes",
  title: "Undo your changes?",
  detail: "Your moves, marks and drawings go. The game and its review stay.",
  verb: "Undo",
};

interface NameProps {
  name: string;
  verb: string;
  onName(name: string): Promise<unknown>;
}

export function NameForm({ name, verb, onName }: NameProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const id = useId();
  const send = useOnce(onName);
  const submit = (event: Event): void => {
    event.preventDefault();
    send(typed.trim() || name);
  };
  return (
    <form onSubmit={submit}>
      <label class="field-name" for={id}>
        Name
      </label>
      <div class="field-with-button">
        <input
          id={id}
          class="text-field"
          value={typed}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button submit look="primary">
          {verb}
        </Button>
      </div>
    </form>
  );
}

async function download(notebook: Notebook): Promise<void> {
  saveFile(await exportStudy(await notebook.save()));
}

async function makeCopy(notebook: Notebook): Promise<void> {
  await notebook.saveCopy();
  toast("This copy is yours, and is saved as you go.");
}

interface DialogProps {
  exploration: Exploration;
  onClose(): void;
}

function StudyDialog({ exploration, onClose }: DialogProps): JSX.Element {
  const { notebook } = exploration;
  const { game, of_game: ofGame } = notebook.origin;
  const clearing = ofGame ? UNDOING : CLEARING;
  const [saved, { name }] = [notebook.id.value !== undefined, notebook.contents.value];
  const rename = (to: string): Promise<unknown> => {
    onClose();
    notebook.change({ name: to });
    return notebook.save();
  };
  const discard = async (): Promise<void> => {
    onClose();
    if (!(await confirmFirst(saved ? deleting(name) : clearing))) return;
    if (!saved) return exploration.clear();
    await notebook.discard();
    navigate("/studies", "replace");
  };
  return (
    <Dialog title={saved ? "This study" : "Save as a study"} class="study-dialog" onClose={onClose}>
      <p>
        {saved
          ? "Every change is saved as you make it."
          : "Until you save it, this board lasts only as long as its tab."}
      </p>
      <NameForm
        name={name || `${gameInfo(game).title} study`}
        verb={saved ? "Rename" : "Save"}
        onName={rename}
      />
      <div class="buttons">
        <Button icon="book" href="/studies">
          My studies
        </Button>
        {saved && (
          <Button icon="download" onClick={() => download(notebook)}>
            Export PGN
          </Button>
        )}
        <Button icon="trash" look="danger" onClick={discard}>
          {saved ? "Delete" : clearing.label}
        </Button>
      </div>
    </Dialog>
  );
}

function linkFor(path: string): string {
  const { share_url: shared } = catalog.value;
  return shared ? new URL(path, shared).href : linkTo(path);
}

const READERS = [
  { value: false, label: "Only me" },
  { value: true, label: "Anyone with the link" },
];

function StudyLink({ exploration: { notebook, source } }: { exploration: Exploration }): JSX.Element {
  const { shared } = notebook.contents.value;
  const share = useOnce((wanted: boolean) => {
    notebook.change({ shared: wanted });
    return notebook.save();
  });
  if (ALONE) {
    return (
      <p class="aside">
        A link to a whole study needs a server, and this Parlor lives in your browser. Send it as a file,
        which any Parlor can import.
      </p>
    );
  }
  return (
    <>
      {notebook.mine.value && (
        <Choices legend="Who can read the study" options={READERS} value={shared} onChange={share} />
      )}
      {shared && source?.kind === "study" && (
        <div>
          <span class="field-name">The whole study</span>
          <CopyField
            label="A link to the study"
            value={linkFor(sourcePath(notebook.origin.game, source, []))}
          />
          <p class="aside">
            {catalog.value.share_url
              ? "A reader can try moves and make a copy, but change nothing here."
              : "Others can open it once this Parlor is started with parlor serve --share."}
          </p>
        </div>
      )}
    </>
  );
}

function ShareDialog({ exploration, onClose }: DialogProps): JSX.Element {
  const { notebook, sequence } = exploration;
  return (
    <Dialog title="Share" class="study-dialog" onClose={onClose}>
      <StudyLink exploration={exploration} />
      <div>
        <span class="field-name">Only the moves to this position</span>
        <CopyField
          label="A link to this position"
          value={linkFor(analysisPath(notebook.origin.game, sequence))}
        />
      </div>
      <Button icon="download" onClick={() => download(notebook)}>
        Export PGN
      </Button>
    </Dialog>
  );
}

function standingOf({ id, unsaved, trouble }: Notebook): { icon: IconName; caption: string; label: string } {
  if (!id.value) return { icon: "book", caption: "Save", label: "Save as a study" };
  if (trouble.value) return { icon: "warning", caption: "Unsaved", label: "Unsaved: this study" };
  return unsaved.value
    ? { icon: "clock", caption: "Saving", label: "Saving: this study" }
    : { icon: "check", caption: "Saved", label: "Saved: this study" };
}

/** The buttons that save and share. */
export function Saving({ exploration }: { exploration: Exploration }): JSX.Element {
  const { notebook } = exploration;
  const [open, setOpen] = useState<"study" | "share">();
  const dialog = { exploration, onClose: () => setOpen(undefined) };
  return (
    <>
      {notebook.mine.value ? (
        <Button {...standingOf(notebook)} onClick={() => setOpen("study")} />
      ) : (
        <Button icon="copy" caption="Copy" label="Make my own copy" onClick={() => makeCopy(notebook)} />
      )}
      <Button icon="link" caption="Share" label="Share" onClick={() => setOpen("share")} />
      {open === "study" && <StudyDialog {...dialog} />}
      {open === "share" && <ShareDialog {...dialog} />}
    </>
  );
}

/** Says so whenever what is on the board is not being saved, though it is a study. */
export function Unsaved({ notebook }: { notebook: Notebook }): JSX.Element | null {
  const trouble = notebook.trouble.value;
  if (!notebook.mine.value && notebook.id.value) {
    return <p class="aside">This study is somebody else’s. Try any move, or make a copy to keep your own.</p>;
  }
  if (!trouble) return null;
  const gone = hasCode(trouble.error, "no_study");
  return (
    <div class="unsaved" role="alert">
      <p>
        {gone ? "This study has been deleted elsewhere." : explain(trouble.error)}{" "}
        {trouble.retrying && "Your changes are safe in this browser, and will be saved by themselves."}
      </p>
      {gone && <Button onClick={() => makeCopy(notebook)}>Save it again</Button>}
    </div>
  );
}
