import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { layoutProblems, listLayouts, saveLayout } from "../../../api/layouts";
import { explain } from "../../../api/request";
import { Button } from "../../../kit/button";
import { Choices } from "../../../kit/choices";
import { useKeys } from "../../../kit/keys";
import { useLoaded } from "../../../kit/loading";
import { toastError } from "../../../kit/notices";
import { Page, PageBar } from "../../../shell/page";
import { navigate } from "../../../shell/router";
import { change } from "../../../shell/setup/choice";
import { hunt } from "../setup/hunt";
import { Balancer } from "./balancer";
import { Canvas } from "./canvas";
import { layoutOf } from "./draft";
import { cellsIn } from "./drawing";
import { NewsPage } from "./news-page";
import { NumbersPage } from "./numbers-page";
import { complete } from "./requests";
import { ImportMaps, SavedPage } from "./saved-page";
import { PlacesPage, StartPage } from "./start-page";
import { earlier, revise, undo, work } from "./work";
import "./editor.css";

const TABS = ["Map", "Places", "News", "Numbers", "Saved"] as const;

function Verdict({ problems }: { problems: readonly string[] | undefined }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must do so by keyboard
    <div class="map-editor-verdict" role="status" aria-label="Problems" tabIndex={0}>
      {problems?.length === 0 && <p class="sound">This map is ready.</p>}
      {problems?.map((problem) => (
        <p key={problem}>{explain(problem)}</p>
      ))}
    </div>
  );
}

/** The map editor: draw or generate a map, have it checked as it changes, make it fair and keep it. */
export function Editor(): JSX.Element {
  const { draft, replaces } = work.value;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Map");
  const [balancing, setBalancing] = useState(false);
  const maps = useLoaded(() => listLayouts("jaws"), []);
  const check = useLoaded((signal) => layoutProblems("jaws", layoutOf(draft), signal), [draft]);
  const problems = check.error ? [explain(check.error)] : check.value;
  const sound = problems?.length === 0;
  useKeys({ u: undo });

  const save = async (): Promise<void> => {
    const name = draft.name.trim();
    const stillSaved = maps.value?.some((map) => map.source === "mine" && map.name === replaces);
    await saveLayout("jaws", layoutOf(draft), stillSaved ? replaces : undefined);
    work.value = { draft, replaces: name };
    change(hunt, { map: name });
    navigate("/jaws");
  };
  const saved = { maps: maps.value ?? [], onChanged: maps.reload };
  const pages = {
    Map: <StartPage />,
    Places: <PlacesPage />,
    News: <NewsPage />,
    Numbers: <NumbersPage />,
    Saved: <SavedPage {...saved} />,
  };
  return (
    <Page title="Map editor" theme="jaws">
      <PageBar title="Maps" back={{ href: "/jaws", label: "Back to Jaws" }}>
        <Button icon="undo" label="Undo (U)" disabled={earlier.value.length === 0} onClick={undo} />
        <ImportMaps onChanged={maps.reload} />
      </PageBar>
      <div class="map-editor">
        <Canvas faulty={cellsIn(problems ?? [], draft.rows)} />
        <section class="map-editor-desk hunt-panel" aria-label="Details">
          <Choices
            legend="Part of the map"
            hideLegend
            options={TABS.map((label) => ({ label, value: label }))}
            value={tab}
            onChange={setTab}
          />
          <div class="map-editor-page more-below" key={tab}>
            {pages[tab]}
          </div>
          <Verdict problems={problems} />
          <div class="map-editor-row">
            {sound ? (
              <Button onClick={() => setBalancing(true)}>Propose fair numbers</Button>
            ) : (
              <Button onClick={() => complete(draft).then((whole) => revise({ draft: whole }), toastError)}>
                Fill in what is missing
              </Button>
            )}
            <Button look="primary" icon="check" disabled={!sound} onClick={() => save().catch(toastError)}>
              Save
            </Button>
          </div>
        </section>
      </div>
      {balancing && <Balancer draft={draft} onClose={() => setBalancing(false)} />}
    </Page>
  );
}
