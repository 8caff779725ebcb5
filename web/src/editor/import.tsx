import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { importLayouts } from "../api/layouts";
import { explain } from "../api/request";
import type { ImportedLayouts, LayoutEntry } from "../api/types";
import { Button } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { ImportButton } from "../kit/files";
import { Icon } from "../kit/icon";
import { toastError } from "../kit/notices";
import { count } from "../kit/words";
import type { Editor, Named } from "./editor";
import type { Thumbnail } from "./saved-layouts";
import "./editor.css";

function fate({ name, was, already, warnings = [] }: LayoutEntry): string {
  if (already) return "You have this one already.";
  const renamed = was && was !== name ? [`Renamed, since you have another “${was}”.`] : [];
  return [...renamed, ...warnings.map(explain)].join(" ") || "Ready to play.";
}

interface Props<Draft extends Named> {
  editor: Editor<Draft>;
  Thumbnail?: Thumbnail;
}

/** Saves the layouts in a file, picked or dropped, and says what became of each. It leaves the draft alone. */
export function ImportLayouts<Draft extends Named>({ editor, Thumbnail }: Props<Draft>): JSX.Element {
  const { game, noun } = editor.spec;
  const [report, setReport] = useState<ImportedLayouts>();
  const close = (): void => setReport(undefined);
  const take = async (file: File): Promise<void> => {
    try {
      setReport(await importLayouts(game, file));
      editor.refresh().catch(toastError);
    } catch (error) {
      setReport({ layouts: [], errors: [{ message: explain(error), code: "not_imported" }], notices: [] });
    }
  };
  const added = report?.layouts.filter(({ already }) => !already).length;
  return (
    <>
      <span class="import-layouts">
        <ImportButton onFile={take}>Import</ImportButton>
      </span>
      {report && (
        <Dialog
          class="import-report"
          title={added ? `${count(added, noun)} imported` : "Nothing imported"}
          onClose={close}
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take focus, for the keyboard */}
          <ul class="layout-rows" aria-label="Report" tabIndex={0}>
            {[...report.errors, ...report.notices].map((fault) => (
              <li key={fault.message} class={report.errors.includes(fault) ? "wrong" : "doubtful"}>
                <Icon name="warning" />
                <p>{explain(fault.message)}</p>
              </li>
            ))}
            {report.layouts.map((layout) => (
              <li key={layout.name}>
                {Thumbnail && <Thumbnail layout={layout} />}
                <p>
                  <b>{layout.name}</b>
                  <small class={layout.already || layout.warnings ? "doubtful" : "right"}>
                    {fate(layout)}
                  </small>
                </p>
              </li>
            ))}
          </ul>
          <Button look="primary" autofocus onClick={close}>
            Done
          </Button>
        </Dialog>
      )}
    </>
  );
}
