import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { layoutProblems } from "../../../api/layouts";
import { explain } from "../../../api/request";
import { useCheck, Verdict } from "../../../editor/check";
import { SaveForm, UndoButton } from "../../../editor/controls";
import { ImportLayouts } from "../../../editor/import";
import { SavedLayouts } from "../../../editor/saved-layouts";
import { Button } from "../../../kit/button";
import { Choices } from "../../../kit/choices";
import { useLoaded } from "../../../kit/loading";
import { toast } from "../../../kit/notices";
import { Page, PageBar } from "../../../shell/page";
import { chosenTable, hunt } from "../setup/hunt";
import { Balancer } from "./balancer";
import { Canvas } from "./canvas";
import { crewFor, readDraft } from "./draft";
import { cellsIn } from "./drawing";
import { NewsPage } from "./news-page";
import { complete, everyRule } from "./requests";
import { RulesPage } from "./rules-page";
import { PlacesPage, StartPage } from "./start-page";
import { editor, picking } from "./work";
import "./editor.css";

const TABS = ["Map", "Places", "News", "Rules", "Save"] as const;

/** Fills in what it can, and says how far that got. */
async function fillIn(): Promise<void> {
  const filled = await complete(editor.draft);
  editor.change(readDraft(filled));
  const [left] = filled.warnings ?? (await layoutProblems("jaws", filled));
  toast(left ? `This is for you to mend: ${explain(left)}` : "Filled in. The map is ready.");
}

/** The map editor: draw or generate a map, have it checked as it changes, make it fair and keep it. */
export function MapEditor(): JSX.Element {
  const { draft } = editor;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Map");
  const [balancing, setBalancing] = useState(false);
  const check = useCheck(editor);
  const { value: known } = useLoaded(everyRule, [check.error === undefined]);
  const pages = {
    Map: <StartPage />,
    Places: <PlacesPage />,
    News: <NewsPage events={known?.rules.events ?? []} />,
    Rules: <RulesPage powers={known?.powers ?? []} />,
    Save: (
      <SavedLayouts editor={editor} layouts={editor.layouts.value ?? []} onOpened={() => setTab("Map")} />
    ),
  };
  return (
    <Page title="Map editor" theme="jaws">
      <PageBar title="Maps" back={{ href: "/jaws", label: "Back to Jaws" }}>
        <UndoButton editor={editor} />
        <ImportLayouts editor={editor} />
      </PageBar>
      <div class="map-editor" data-tab={tab} data-picking={picking.value !== undefined}>
        <Choices
          class="map-editor-tabs"
          legend="Part of the map"
          hideLegend
          options={TABS.map((label) => ({ label, value: label }))}
          value={tab}
          onChange={setTab}
        />
        <Canvas faulty={cellsIn(check.problems ?? [], draft.rows)} />
        <section class="map-editor-desk hunt-panel" aria-label="Details">
          <div class="map-editor-page more-below" key={tab}>
            {pages[tab]}
          </div>
          <div class="map-editor-check">
            <Verdict check={check} sound="This map is ready." />
            {check.problems?.length ? (
              <Button onClick={fillIn}>Fill in what is missing</Button>
            ) : (
              <Button onClick={() => setBalancing(true)}>Propose fair numbers</Button>
            )}
          </div>
          <SaveForm
            editor={editor}
            check={check}
            table={chosenTable()}
            variant={crewFor(draft, hunt.value.crew)}
          />
        </section>
      </div>
      {balancing && <Balancer draft={draft} onClose={() => setBalancing(false)} />}
    </Page>
  );
}
