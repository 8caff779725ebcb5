import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../api/request";
import { Button } from "../../kit/button";
import { useKeys } from "../../kit/keys";
import { Pending, useLoaded } from "../../kit/loading";
import { Page } from "../../shell/page";
import { address } from "../../shell/router";
import { analysisPath } from "../analysis/link";
import { useBookmark } from "../bookmark";
import { Stepper } from "../stepper";
import { CoachPage, Headway, Remark, Study } from "../study";
import { StudyBoard } from "../study-board";
import { drawnVerdict, JudgedMoves } from "./judged-moves";
import { Reading } from "./reading";
import { drawnShot, Shots } from "./shots";
import "./review.css";

interface Props {
  reading: Reading;
}

/** How the review is getting on, until there is one. */
function Unreviewed({ reading }: Props): JSX.Element {
  const work = reading.work.value;
  const running = work.state === "running";
  const idle =
    work.state === "failed" ? explain(work.error) : "Stopped. You can still step through the game.";
  return (
    <>
      <Remark subject={reading.subject} tone={work.state === "failed" ? "wrong" : "plain"}>
        {running ? "Let me go over that game…" : idle}
      </Remark>
      <div class="review-progress">
        {running && <Headway what="Moves" state="reviewed" done={work.done} total={work.total} />}
        <Button
          icon={running ? "close" : "again"}
          onClick={() => (running ? reading.cancel() : reading.begin())}
        >
          {running ? "Cancel" : "Review again"}
        </Button>
      </div>
    </>
  );
}

function Notes({ reading }: Props): JSX.Element {
  const { review, subject, replay } = reading;
  if (replay.frames.length === 0) {
    return (
      <Remark subject={subject} tone="plain">
        Nobody has moved in this game, so there is nothing to review.
      </Remark>
    );
  }
  if (!review) return <Unreviewed reading={reading} />;
  return review.accuracy ? <JudgedMoves {...{ reading, review }} /> : <Shots {...{ reading, review }} />;
}

function Actions({ reading }: Props): JSX.Element {
  const { subject, replay, game, sandbox, nextStop } = reading;
  const at = reading.at.value;
  const onwards = nextStop === undefined ? undefined : () => reading.go(nextStop);
  useKeys({ n: onwards });
  const stepper = <Stepper at={at} last={replay.frames.length} go={(number) => reading.go(number)} />;
  const retry = (words: string): JSX.Element => (
    <Button look="primary" disabled={!reading.retryPoint} onClick={() => reading.retry()}>
      {words}
    </Button>
  );
  if (subject.info.secrets) {
    return (
      <>
        {stepper}
        <Button disabled={!onwards} onClick={onwards}>
          Next shot
        </Button>
        {reading.person !== undefined && retry("Retry the round")}
      </>
    );
  }
  const moves = game.history.slice(0, Math.min(sandbox.plies, reading.watched.value ? at - 1 : at));
  return (
    <>
      {stepper}
      <Button icon="warning" caption="Slip" label="Next slip (N)" disabled={!onwards} onClick={onwards} />
      <Button
        icon="search"
        caption="Explore"
        label="Explore this position on the analysis board"
        href={analysisPath(game.game, { position: replay.start.position ?? "", moves })}
      />
      {retry("Try again from here")}
    </>
  );
}

function ReadingPage({ reading }: Props): JSX.Element {
  const { subject, review, game } = reading;
  useEffect(() => {
    const asked = Number.parseInt(address.peek().searchParams.get("move") ?? "", 10);
    if (asked >= 0) reading.go(asked);
    void reading.begin();
    return () => reading.cancel();
  }, [reading]);
  const at = reading.at.value;
  useBookmark(review && `/g/${game.id}/review?move=${at}`);
  const [move, shot] = [review?.moves[at - 1], review?.shots?.find(({ ply }) => ply === at)];
  const drawn = move ? drawnVerdict(reading, move) : shot && drawnShot(shot);
  const back = { href: `/g/${game.id}${game.outcome ? "?replay" : ""}`, label: "Back to the game" };
  return (
    <CoachPage subject={subject} title="Review" back={back}>
      <Study
        board={<StudyBoard subject={subject} sandbox={reading.sandbox} {...drawn} />}
        actions={<Actions reading={reading} />}
      >
        <Notes reading={reading} />
      </Study>
    </CoachPage>
  );
}

/** The page at /g/ID/review. With `?move=N` it opens at that move. */
export function ReviewPage({ id }: { id: string }): JSX.Element {
  const loaded = useLoaded(() => Reading.open(id), [id]);
  if (loaded.value) return <ReadingPage reading={loaded.value} />;
  return (
    <Page title="Review">
      <Pending of={loaded} />
    </Page>
  );
}
