import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { Pending, useLoaded } from "../../kit/loading";
import { marksOf } from "../../kit/marks-of";
import { analysisPath, sequenceIn } from "../../shell/analysis-link";
import { catalog } from "../../shell/catalog";
import { playOn } from "../../shell/opponent";
import { address, linkTo } from "../../shell/router";
import { useBookmark } from "../bookmark";
import { MoveList } from "../move-list";
import { Stepper } from "../stepper";
import { CoachPage, Study } from "../study";
import { StudyBoard } from "../study-board";
import { BestLines, rankTags, useThinking } from "./best-lines";
import { Exploration } from "./exploration";
import { PositionField } from "./position-field";
import { SettingUp } from "./setting-up";
import "./analysis.css";

interface Props {
  subject: Subject;
  exploration: Exploration;
  onSetUp(): void;
}

function Exploring({ subject, exploration, onSetUp }: Props): JSX.Element {
  const { info } = subject;
  const { sandbox, sequence } = exploration;
  const [sharing, setSharing] = useState(false);
  const thinking = useThinking(info, exploration);
  const lines = thinking.found?.lines ?? [];
  const [at, frames] = [exploration.at.value, exploration.frames.value];
  const go = (plies: number): void => void exploration.go(plies);

  const path = analysisPath(info.name, sequence);
  useBookmark(exploration.fault.value === undefined ? path : undefined);

  const playHere = (): Promise<void> =>
    playOn({ game: info.name, setup: { position: sequence.position } }, sequence.moves, sandbox.view.turn);
  return (
    <>
      <Study
        board={
          <StudyBoard
            subject={subject}
            sandbox={sandbox}
            input={exploration.input}
            // Nobody asked for this advice, so it leaves the piece in hand alone.
            marks={lines[0] && { ...marksOf(lines[0].events), piece: undefined }}
            tags={rankTags(lines)}
            playable
          />
        }
        actions={
          <>
            <Stepper at={at} last={frames.length} go={go} />
            <Button icon="edit" caption="Set up" label="Set up a position" onClick={onSetUp} />
            <Button icon="link" caption="Link" label="Copy a link" onClick={() => setSharing(true)} />
            <Button look="primary" disabled={sandbox.view.outcome !== null} onClick={playHere}>
              Play from here
            </Button>
          </>
        }
      >
        <BestLines subject={subject} exploration={exploration} thinking={thinking} />
        <PositionField exploration={exploration} />
        {frames.length > 0 ? (
          <MoveList subject={subject} plies={frames} at={at} go={go} />
        ) : (
          <p class="aside">Move for both sides on the board, or pick a line to follow it.</p>
        )}
      </Study>
      {sharing && (
        <Dialog title="A link to this position" onClose={() => setSharing(false)}>
          <CopyField
            label="Link"
            value={catalog.value.share_url ? new URL(path, catalog.value.share_url).href : linkTo(path)}
          />
        </Dialog>
      )}
    </>
  );
}

/** The page at /GAME/analysis. Its address follows the board. */
export function AnalysisPage({ subject }: { subject: Subject }): JSX.Element {
  const { info, palette } = subject;
  const opening = palette?.opening ?? "";
  const loaded = useLoaded(() => Exploration.open(info, sequenceIn(address.peek(), opening), opening), []);
  const exploration = loaded.value;
  const [settingUp, setSettingUp] = useState<boolean>();
  useEffect(() => {
    // The button that was pressed has gone, so the keyboard starts again from the notes.
    if (settingUp !== undefined) document.querySelector<HTMLElement>(".study-notes")?.focus();
  }, [settingUp]);
  const toggle = (): void => {
    if (exploration) exploration.fault.value = undefined;
    setSettingUp(!settingUp);
  };
  return (
    <CoachPage subject={subject} title="Analysis">
      {!exploration && <Pending of={loaded} />}
      {exploration &&
        (settingUp && palette ? (
          <SettingUp subject={subject} palette={palette} exploration={exploration} onClose={toggle} />
        ) : (
          <Exploring subject={subject} exploration={exploration} onSetUp={toggle} />
        ))}
    </CoachPage>
  );
}
