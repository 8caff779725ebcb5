import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { show } from "../../api/games";
import { type ImportedStudies, importStudies, listStudies, type StudySummary } from "../../api/studies";
import type { CatalogGame } from "../../api/types";
import { Button } from "../../kit/button";
import { confirmFirst, Dialog } from "../../kit/dialog";
import { ImportButton } from "../../kit/files";
import { Pending, useCurrent, useLoaded } from "../../kit/loading";
import { useOnce } from "../../kit/presses";
import { count } from "../../kit/words";
import { sourcePath } from "../../shell/analysis-link";
import { catalog, gameInfo } from "../../shell/catalog";
import { Miniature } from "../../shell/miniature";
import { Page, PageBar } from "../../shell/page";
import { useSeen } from "../../shell/pages/game-link";
import { ImportReport } from "../../shell/pages/import-report";
import lamp from "../../shell/pages/lamp.svg";
import { navigate } from "../../shell/router";
import { Notebook, removeStudy } from "./notebook";
import { deleting, NameForm } from "./saving";
import "../../shell/pages/empty-room.css";
import "../../shell/pages/my-games.css";
import "./analysis.css";

function Card({ study, onChange }: { study: StudySummary; onChange(): void }): JSX.Element {
  const { id, game, name, position, moves, shared, updated } = study;
  const [renaming, setRenaming] = useState(false);
  const link = useRef<HTMLAnchorElement>(null);
  const seen = useSeen(link);
  const end = useLoaded(async () => (seen ? show({ game, position }) : undefined), [seen, position]).value;
  const rename = async (to: string): Promise<void> => {
    const notebook = await Notebook.ofStudy(id);
    notebook.change({ name: to });
    await notebook.save();
    setRenaming(false);
    onChange();
  };
  const remove = async (): Promise<void> => {
    if (await confirmFirst(deleting(name))) await removeStudy(id).then(onChange);
  };
  const day = new Date(updated).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return (
    <li>
      <a ref={link} class="game-link" href={sourcePath(game, { kind: "study", id }, [])}>
        <Miniature game={game} view={end?.start} />
        <span>
          <b>{name}</b>
          <small>
            {[gameInfo(game).title, count(moves, "move"), day.replaceAll(" ", "\u00a0")].join(" · ")}
          </small>
        </span>
        <em data-result={shared ? "open" : undefined}>{shared ? "Shared" : "Private"}</em>
      </a>
      <Button look="quiet" icon="edit" label={`Rename ${name}`} onClick={() => setRenaming(true)}>
        Rename
      </Button>
      <Button look="quiet" icon="trash" label={`Delete ${name}`} onClick={remove} />
      {renaming && (
        <Dialog title="Rename this study" class="study-dialog" onClose={() => setRenaming(false)}>
          <NameForm name={name} verb="Rename" onName={rename} />
        </Dialog>
      )}
    </li>
  );
}

async function beginStudy({ name }: CatalogGame): Promise<void> {
  const { start } = await show({ game: name });
  const id = await Notebook.blank(name, start.position ?? "").save();
  navigate(sourcePath(name, { kind: "study", id }, []));
}

/** The page at /studies. */
export function StudiesPage(): JSX.Element {
  const studies = useCurrent(() => Notebook.saveDrafts().then(listStudies));
  const [report, setReport] = useState<ImportedStudies>();
  const onFile = useOnce((file: File) => importStudies(file).then(setReport).finally(studies.reload));
  return (
    <Page title="My studies">
      <PageBar title="My studies" back={{ href: "/coach", label: "Back to the coach" }} />
      <div class="column wide my-games">
        {!studies.value && <Pending of={studies} />}
        {studies.value?.length === 0 && (
          <div class="empty-room">
            <img src={lamp} alt="" />
            <p>No studies yet. A study keeps the moves that you try, with your comments and arrows.</p>
          </div>
        )}
        <div class="buttons new-studies">
          {catalog.value.games
            .filter(({ secrets }) => !secrets)
            .map((info) => (
              <Button key={info.name} icon="plus" onClick={() => beginStudy(info)}>
                {`New ${info.title} study`}
              </Button>
            ))}
          <ImportButton onFile={onFile}>Import PGN</ImportButton>
        </div>
        {!!studies.value?.length && (
          <ul class="saved-games">
            {studies.value.map((study) => (
              <Card key={study.id} study={study} onChange={studies.reload} />
            ))}
          </ul>
        )}
      </div>
      {report && (
        <ImportReport
          report={report}
          fresh={report.studies.length}
          counted={(number) => count(number, "study", "studies")}
          onClose={() => setReport(undefined)}
        />
      )}
    </Page>
  );
}
