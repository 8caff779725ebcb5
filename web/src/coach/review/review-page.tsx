import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../api/request";
import { Button } from "../../kit/button";
import { useKeys } from "../../kit/keys";
import { useLoaded } from "../../kit/loading";
import { sourcePath } from "../../shell/analysis-link";
import { useBoxes } from "../../shell/boxes";
import { useGif } from "../../shell/gif/gif-dialog";
import { PendingPage } from "../../shell/pending-page";
import { address } from "../../shell/router";
import { useBookmark } from "../bookmark";
import { Stepper } from "../stepper";
import { CoachPage, ProgressCount, Remark, Study } from "../study";
import { StudyBoard } from "../study-board";
import { drawnNotes, HuntNotes } from "./hunt-notes";
import { drawnVerdict, JudgedMoves } from "./judged-moves";
import { Walkthrough } from "./walkthrough";
import "./review.css";

interface Props {
  walkthrough: Walkthrough;
}

/** How the review is getting on, until there is one. */
function Unreviewed({ walkthrough }: Props): JSX.Element {
  const work = walkthrough.work.value;
  const running = work.state === "running";
  const idle =
    work.state === "failed" ? explain(work.error) : "Stopped. You can still step through the game.";
  return (
    <>
      <Remark subject={walkthrough.subject} tone={work.state === "failed" ? "wrong" : "plain"}>
        {running ? "Let me go over that game…" : idle}
      </Remark>
      <div class="review-progress">
        {running && <ProgressCount what="Moves" state="reviewed" done={work.done} total={work.total} />}
        <Button
          icon={running ? "close" : "again"}
          onClick={() => (running ? walkthrough.cancel() : walkthrough.begin())}
        >
          {running ? "Cancel" : "Review again"}
        </Button>
      </div>
    </>
  );
}

function Notes({ walkthrough }: Props): JSX.Element {
  const { review, subject, game } = walkthrough;
  if (game.plies === 0) {
    return (
      <Remark subject={subject} tone="plain">
        Nobody has moved in this game, so there is nothing to review.
      </Remark>
    );
  }
  if (!review) return <Unreviewed walkthrough={walkthrough} />;
  return review.accuracy ? (
    <JudgedMoves {...{ walkthrough, review }} />
  ) : (
    <HuntNotes {...{ walkthrough, review }} />
  );
}

/** The analysis board, with the whole game, at the position on show. */
function analysisOf({ game, plies }: Walkthrough): string {
  return sourcePath(game.game, { kind: "game", id: game.id }, game.history.slice(0, plies));
}

function Actions({ walkthrough }: Props): JSX.Element {
  const { subject, game, nextStop } = walkthrough;
  const at = walkthrough.at.value;
  const onwards = nextStop === undefined ? undefined : () => walkthrough.go(nextStop);
  useKeys({ n: onwards });
  const gif = useGif(game);
  const stepper = <Stepper at={at} last={game.plies} go={(number) => walkthrough.go(number)} />;
  const retry = (words: string, label?: string): JSX.Element => (
    <Button look="primary" label={label} disabled={!walkthrough.canRetry} onClick={() => walkthrough.retry()}>
      {words}
    </Button>
  );
  if (subject.info.secrets) {
    return (
      <>
        {stepper}
        <Button disabled={!onwards} onClick={onwards}>
          Next moment
        </Button>
        {walkthrough.person !== undefined && retry("Retry the round")}
      </>
    );
  }
  return (
    <>
      {stepper}
      <Button icon="warning" caption="Slip" label="Next slip (N)" disabled={!onwards} onClick={onwards} />
      <Button
        icon="search"
        caption="Explore"
        label="Explore this position on the analysis board"
        href={analysisOf(walkthrough)}
      />
      {gif.open && <Button icon="film" caption="GIF" label="Save as a GIF" onClick={gif.open} />}
      {retry("Try again", "Try again from here")}
      {gif.dialog}
    </>
  );
}

function WalkthroughPage({ walkthrough }: Props): JSX.Element {
  const { subject, review, game } = walkthrough;
  useEffect(() => {
    const asked = Number.parseInt(address.peek().searchParams.get("move") ?? "", 10);
    if (asked >= 0) walkthrough.go(asked);
    void walkthrough.begin();
    return () => walkthrough.cancel();
  }, [walkthrough]);
  const at = walkthrough.at.value;
  useBookmark(review && `/g/${game.id}/review?move=${at}`);
  const move = review?.moves[at - 1];
  // Nothing is drawn over a board that has yet to catch up.
  const drawn =
    walkthrough.frame.value && (move ? drawnVerdict(walkthrough, move) : review && drawnNotes(review, at));
  const back = { href: `/g/${game.id}${game.outcome ? "?replay" : ""}`, label: "Back to the game" };
  return (
    <CoachPage subject={subject} title="Review" back={back} analysis={analysisOf(walkthrough)}>
      <Study
        board={<StudyBoard subject={subject} sandbox={walkthrough.sandbox} {...drawn} />}
        actions={<Actions walkthrough={walkthrough} />}
      >
        <Notes walkthrough={walkthrough} />
      </Study>
    </CoachPage>
  );
}

/** The page at /g/ID/review. With `?move=N` it opens at that move. */
export function ReviewPage({ id }: { id: string }): JSX.Element {
  const boxes = useBoxes();
  const loaded = useLoaded(() => Walkthrough.open(id, boxes), [id]);
  if (loaded.value) return <WalkthroughPage walkthrough={loaded.value} />;
  return <PendingPage of={loaded} />;
}
