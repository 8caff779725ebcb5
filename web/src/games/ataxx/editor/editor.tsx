import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../../api/types";
import { useCheck, Verdict } from "../../../editor/check";
import { SaveForm, UndoButton } from "../../../editor/controls";
import { ImportLayouts } from "../../../editor/import";
import { SavedLayouts } from "../../../editor/saved-layouts";
import { Choices } from "../../../kit/choices";
import { Page, PageBar } from "../../../shell/page";
import { QUIET_LIMIT } from "../cells";
import { LevelPicture } from "../level-picture";
import { chosenTable } from "../setup/choices";
import { Canvas } from "./canvas";
import { editor } from "./draft";
import { Tools } from "./tools";
import "./editor.css";

/** A small screen has room for one of these beside the board. A large one shows all three. */
const PANELS = ["Draw", "Save", "Your levels"] as const;

function Thumbnail({ layout }: { layout: Layout }): JSX.Element {
  return <LevelPicture fen={layout.data} />;
}

export function LevelEditor(): JSX.Element {
  const check = useCheck(editor);
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("Draw");
  return (
    <Page title="Level editor" theme="ataxx">
      <PageBar title="Levels" back={{ href: "/ataxx", label: "Back to the start screen" }}>
        <UndoButton editor={editor} />
        <ImportLayouts editor={editor} Thumbnail={Thumbnail} />
      </PageBar>
      <div class="level-editor">
        <div class="editor-canvas">
          <Canvas />
          <Verdict check={check} sound="Equal sides, and both can move." />
        </div>
        <div class="editor-panels">
          <Choices
            legend="Panel"
            hideLegend
            class="panel-tabs"
            options={PANELS.map((label) => ({ label, value: label }))}
            value={panel}
            onChange={setPanel}
          />
          <section class="editor-tools panel" aria-label="Tools" data-shown={panel === "Draw"}>
            <Tools />
          </section>
          <div class="level-save panel" data-shown={panel === "Save"}>
            <SaveForm editor={editor} check={check} table={chosenTable.value} />
            <p class="aside">
              Leave room to clone: {QUIET_LIMIT} turns in a row without one end a game, and more pieces win.
            </p>
          </div>
          <section class="level-library panel" aria-label="Your levels" data-shown={panel === "Your levels"}>
            <h2>Your levels</h2>
            <SavedLayouts
              editor={editor}
              layouts={editor.mine}
              Thumbnail={Thumbnail}
              onOpened={() => setPanel("Draw")}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}
