import type { ComponentChildren, JSX } from "preact";
import { isSeat, SEATS, type View } from "../api/types";
import type { Subject } from "../contract/coaching";
import { Avatar } from "../kit/avatar";
import { Progress } from "../kit/loading";
import type { Mood } from "../kit/mood";
import { CoachLinks } from "../shell/coach-links";
import { Page, PageBar } from "../shell/page";
import "./study.css";

interface PageProps {
  subject: Subject;
  title: string;
  /** Where the way out leads, if not to the game's set-up screen. */
  back?: { href: string; label: string };
  /** The analysis board's address, with the position on show. */
  analysis?: string;
  children: ComponentChildren;
}

/** What surrounds every page of the coach. */
export function CoachPage({ subject: { info }, title, back, analysis, children }: PageProps): JSX.Element {
  return (
    <Page title={`${title} · ${info.title}`} theme={info.name} class="coach-page">
      <PageBar title={title} back={back ?? { href: `/${info.name}`, label: `Back to ${info.title}` }}>
        <CoachLinks info={info} analysis={analysis} />
      </PageBar>
      {children}
    </Page>
  );
}

interface StudyProps {
  board: ComponentChildren;
  /** Buttons that stay in sight at the foot of the panel. */
  actions?: ComponentChildren;
  /** The notes, which scroll if they must. */
  children: ComponentChildren;
}

/** A board with a panel of notes beside it, or under it on an upright screen. */
export function Study({ board, actions, children }: StudyProps): JSX.Element {
  return (
    <div class="study">
      <div class="study-stage">{board}</div>
      <div class="study-panel panel">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="study-notes" aria-label="Notes" tabIndex={0}>
          {children}
        </section>
        {actions && <div class="study-actions">{actions}</div>}
      </div>
    </div>
  );
}

/** A side's piece, the size of a word. */
export function Emblem({ subject, seat }: { subject: Subject; seat: number }): JSX.Element {
  return (
    <span class="study-emblem" aria-hidden="true">
      {isSeat(seat) && <subject.game.Emblem seat={seat} />}
    </span>
  );
}

/** What each side has, and whose turn it is. */
export function Sides({ subject, view }: { subject: Subject; view: View }): JSX.Element {
  return (
    <ul class="study-sides">
      {SEATS.map((seat) => (
        <li key={seat} aria-current={view.turn === seat && !view.outcome}>
          <Emblem subject={subject} seat={seat} />
          <b>{subject.info.seats[seat]}</b>
          <span>{subject.tally(view, seat)}</span>
        </li>
      ))}
    </ul>
  );
}

interface ProgressCountProps {
  what: string;
  /** What has become of the ones that are done: "solved". */
  state: string;
  done: number;
  total: number;
}

export function ProgressCount({ what, state, done, total }: ProgressCountProps): JSX.Element {
  return (
    <div class="progress-count">
      <Progress label={`${what} ${state}`} done={done} total={total} />
      <span class="aside">
        {done} of {total} {state}
      </span>
    </div>
  );
}

export type Tone = "plain" | "right" | "wrong";

const MOODS: Record<Tone, Mood> = { plain: "calm", right: "pleased", wrong: "worried" };

interface RemarkProps {
  subject: Subject;
  tone: Tone;
  children: ComponentChildren;
}

/** The teacher's latest words. */
export function Remark({ subject, tone, children }: RemarkProps): JSX.Element {
  return (
    <div class="remark" data-tone={tone}>
      <Avatar character={subject.teacher} mood={MOODS[tone]} />
      <p role="status">{children}</p>
    </div>
  );
}
