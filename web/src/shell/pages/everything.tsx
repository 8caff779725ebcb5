import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ALONE } from "../../api/build";
import { type Arrived, exportEverything, importEverything } from "../../api/everything";
import { explain } from "../../api/request";
import { Button } from "../../kit/button";
import { Dialog } from "../../kit/dialog";
import { ImportButton, saveFile } from "../../kit/files";
import { Dots, useLoaded } from "../../kit/loading";
import { loadPreferences } from "../../kit/preferences";
import { useOnce } from "../../kit/presses";
import { count } from "../../kit/words";

const MOST_FAULTS = 8;

function Report({ arrived, onClose }: { arrived: Arrived; onClose(): void }): JSX.Element {
  const faults = [...arrived.errors, ...arrived.notices];
  return (
    <Dialog title={arrived.errors.length > 0 ? "Imported, in part" : "Imported"} onClose={onClose}>
      <p>{arrived.summary}</p>
      {arrived.already > 0 && <p>You already had {count(arrived.already, "game")} from that file.</p>}
      {faults.slice(0, MOST_FAULTS).map(({ message }) => (
        <p key={message} class="aside">
          {explain(message)}
        </p>
      ))}
      {faults.length > MOST_FAULTS && <p class="aside">And {faults.length - MOST_FAULTS} more.</p>}
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

/** Says how safe the static site's data is. */
function Keeping(): JSX.Element {
  const lasting = useLoaded(async () => navigator.storage?.persisted(), []).value;
  return (
    <p class="aside">
      {lasting
        ? "All of it is in this browser alone, which has promised to keep it."
        : "All of it is in this browser alone, which may clear it when space runs short. Install Parlor as an app, or export a copy now and then."}
    </p>
  );
}

/** The settings page's way to carry everything to another Parlor, and back. */
export function Everything(): JSX.Element {
  const [arrived, setArrived] = useState<Arrived | "on its way">();
  const onFile = useOnce(async (file: File) => {
    setArrived("on its way");
    const report = await importEverything(file).finally(() => setArrived(undefined));
    await loadPreferences();
    setArrived(report);
  });
  return (
    <section class="panel">
      <h2>Take it with you</h2>
      <p>
        One file carries your games, levels, maps, studies, progress and settings to any other Parlor, and
        back.
      </p>
      {ALONE && <Keeping />}
      <div class="buttons">
        <Button icon="download" onClick={() => exportEverything().then(saveFile)}>
          Export everything
        </Button>
        <ImportButton onFile={onFile}>Import a file</ImportButton>
        {arrived === "on its way" && <Dots />}
      </div>
      {typeof arrived === "object" && <Report arrived={arrived} onClose={() => setArrived(undefined)} />}
    </section>
  );
}
