import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Subject } from "../../contract/coaching";
import { Pending, useLoaded } from "../../kit/loading";
import { sourceIn } from "../../shell/analysis-link";
import { address } from "../../shell/router";
import { CoachPage } from "../study";
import { Exploration } from "./exploration";
import { Exploring, type Tool } from "./exploring";
import { SettingUp } from "./setting-up";
import "./analysis.css";

const TO_STUDIES = { href: "/studies", label: "Back to my studies" };

function Opened({ subject, onLeft }: { subject: Subject; onLeft(): void }): JSX.Element {
  const { info, palette } = subject;
  const loaded = useLoaded(() => Exploration.open(info, address.peek(), palette?.opening ?? ""), []);
  const exploration = loaded.value;
  // A reader has come for the author's opinion, and not the engine's.
  const tool = useMemo(
    () => signal<Tool | undefined>(exploration?.notebook.mine.peek() ? "Engine" : undefined),
    [exploration],
  );
  const named = sourceIn(address.value)?.id;
  const [first] = useState(named);
  useEffect(() => {
    // The address follows the board. If it names anything else, a link or Back has led there.
    if (named !== (exploration ? exploration.source?.id : first)) onLeft();
  }, [named]);
  const [settingUp, setSettingUp] = useState<boolean>();
  useEffect(() => {
    // The button that was pressed has gone, so the keyboard starts again from the notes.
    if (settingUp !== undefined) document.querySelector<HTMLElement>(".study-notes")?.focus();
  }, [settingUp]);
  const toggle = (): void => {
    if (exploration) exploration.fault.value = undefined;
    setSettingUp(!settingUp);
  };
  const source = exploration?.source;
  const toGame = source && { href: `/g/${source.id}`, label: "Back to the game" };
  return (
    <CoachPage
      subject={subject}
      title={(source?.kind === "study" && exploration?.notebook.contents.value.name) || "Analysis"}
      back={source?.kind === "study" ? TO_STUDIES : toGame}
    >
      {!exploration && <Pending of={loaded} />}
      {exploration &&
        (settingUp && palette ? (
          <SettingUp subject={subject} palette={palette} exploration={exploration} onClose={toggle} />
        ) : (
          <Exploring subject={subject} exploration={exploration} chosen={tool} onSetUp={toggle} />
        ))}
    </CoachPage>
  );
}

/** The page at /GAME/analysis: a position, a `game` or a `study`, with `moves` made. */
export function AnalysisPage({ subject }: { subject: Subject }): JSX.Element {
  const [visit, setVisit] = useState(0);
  return <Opened key={visit} subject={subject} onLeft={() => setVisit(visit + 1)} />;
}
