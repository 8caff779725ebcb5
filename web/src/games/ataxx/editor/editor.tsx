import type { JSX } from "preact";
import { layoutProblems, listLayouts } from "../../../api/layouts";
import { explain } from "../../../api/request";
import { Icon } from "../../../kit/icon";
import { Pending, useLoaded } from "../../../kit/loading";
import { Page, PageBar } from "../../../shell/page";
import { Canvas } from "./canvas";
import { draft } from "./draft";
import { SaveForm } from "./save-form";
import { Shelf } from "./shelf";
import { Tools } from "./tools";
import "./editor.css";

function Verdict({ problems }: { problems: readonly unknown[] }): JSX.Element {
  const fit = problems.length === 0;
  return (
    <p class={`verdict ${fit ? "right" : "wrong"}`} role="status" aria-label="Check">
      <Icon name={fit ? "check" : "warning"} />
      {fit ? "Equal sides, and both can move." : problems.map(explain).join(" ")}
    </p>
  );
}

export function Editor(): JSX.Element {
  const shelf = useLoaded(() => listLayouts("ataxx"), []);
  const mine = shelf.value?.filter(({ source }) => source === "mine");
  const { fen } = draft.value;
  const check = useLoaded((signal) => layoutProblems("ataxx", { name: "", data: fen }, signal), [fen]);
  const problems = check.error === undefined ? check.value : [check.error];
  return (
    <Page title="Level editor" theme="ataxx">
      <PageBar title="Level editor" back={{ href: "/ataxx", label: "Back to the start screen" }} />
      {mine ? (
        <div class="level-editor">
          <div class="editor-canvas">
            <Canvas />
            {problems && <Verdict problems={problems} />}
          </div>
          <div class="editor-panels">
            <Tools />
            <SaveForm mine={mine} unfit={Boolean(check.value?.length)} onSaved={shelf.reload} />
            <Shelf mine={mine} onChanged={shelf.reload} />
          </div>
        </div>
      ) : (
        <Pending of={shelf} />
      )}
    </Page>
  );
}
