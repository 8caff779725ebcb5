import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lesson, Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { Confetti } from "../../kit/confetti";
import { Icon } from "../../kit/icon";
import { useKeys } from "../../kit/keys";
import { Pending, useLoaded } from "../../kit/loading";
import { announce } from "../../kit/notices";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { learntLessons, offeredLessons } from "../../shell/progress";
import { address } from "../../shell/router";
import { useBookmark } from "../bookmark";
import { CoachPage, ProgressCount, Remark, Study } from "../study";
import { StudyBoard } from "../study-board";
import { Practice } from "./practice";
import "./learn.css";

interface ListProps {
  lessons: readonly Lesson[];
  learnt: readonly string[];
  current: Lesson;
  onPick(lesson: Lesson): void;
}

function LessonList({ lessons, learnt, current, onPick }: ListProps): JSX.Element {
  const options = lessons.map((lesson, i) => {
    const done = learnt.includes(lesson.title);
    const content = (
      <>
        {done ? <Icon name="check" /> : <i>{i + 1}</i>}
        {lesson.title}
      </>
    );
    return { value: lesson, label: `${lesson.title}${done ? ", learnt" : ""}`, content };
  });
  return (
    <Choices
      legend="Lessons"
      hideLegend
      look="cards"
      class="lesson-list"
      options={options}
      value={current}
      onChange={onPick}
    />
  );
}

interface TeachingProps {
  subject: Subject;
  practice: Practice;
  /** Set if every lesson is learnt. */
  complete: boolean;
}

function Teaching({ subject, practice, complete }: TeachingProps): JSX.Element {
  const { step, lesson } = practice;
  const correction = practice.correction.value;
  const moral = complete ? `${lesson.moral} You know all of ${subject.info.title} now.` : lesson.moral;
  return (
    <Remark subject={subject} tone={step ? (correction ? "wrong" : "plain") : "right"}>
      {step ? (correction ?? step.task) : moral}
    </Remark>
  );
}

/** A game's lessons, opening at `?lesson=N` or else the first that is not yet learnt. */
export function LearnPage({ subject }: { subject: Subject }): JSX.Element {
  const { lessons, info } = subject;
  const learnt = learntLessons(info.name);
  const unlearnt = lessons.filter(({ title }) => !learnt.value.includes(title));
  const asked = lessons[Number(address.peek().searchParams.get("lesson")) - 1];
  const [chosen, choose] = useState(asked ?? unlearnt[0] ?? lessons[0]);
  const loaded = useLoaded((signal) => Practice.begin(info.name, chosen, signal), [chosen]);
  const practice = loaded.value;
  const done = practice !== undefined && !practice.step;
  const index = lessons.indexOf(chosen);
  const [previous, next] = [lessons[index - 1], lessons[index + 1]];
  const [back, forward] = [previous && (() => choose(previous)), next && (() => choose(next))];

  useBookmark(`/${info.name}/learn?lesson=${index + 1}`);
  useKeys({ "[": back, "]": forward });
  useEffect(() => announce(`${chosen.title}. ${chosen.rule}`), [chosen]);
  useEffect(() => {
    offeredLessons(info.name).value = true;
  }, [info]);
  useEffect(() => {
    if (!done) return;
    play(CHIME);
    learnt.value = [...new Set([...learnt.peek(), practice.lesson.title])];
  }, [done, practice]);

  if (!practice) {
    return (
      <CoachPage subject={subject} title="Learn">
        <Pending of={loaded} />
      </CoachPage>
    );
  }
  const { lesson } = practice;
  const complete = unlearnt.length === 0;
  const look = done ? "primary" : "plain";
  return (
    <CoachPage subject={subject} title="Learn">
      <Study
        board={
          <StudyBoard
            subject={subject}
            sandbox={practice.sandbox}
            input={practice.input}
            marks={practice.marks}
            playable
          />
        }
        actions={
          <>
            <Button icon="back" caption="Back" label="Back a lesson ( [ )" disabled={!back} onClick={back} />
            <Button icon="again" caption="Again" label="Do this lesson again" onClick={loaded.reload} />
            {next ? (
              <Button look={look} onClick={forward}>
                {done ? "Next lesson" : "Skip this lesson"}
              </Button>
            ) : (
              <Button look={look} href={`/${info.name}`}>
                {done ? "Start a game" : "Skip to a game"}
              </Button>
            )}
          </>
        }
      >
        <div class="study-heading">
          <h2>{lesson.title}</h2>
          <span>
            {lessons.indexOf(lesson) + 1} of {lessons.length}
          </span>
        </div>
        <p>{lesson.rule}</p>
        <Teaching subject={subject} practice={practice} complete={complete} />
        <div class="lesson-progress">
          <ProgressCount
            what="Lessons"
            state="learnt"
            done={lessons.length - unlearnt.length}
            total={lessons.length}
          />
          <LessonList lessons={lessons} learnt={learnt.value} current={chosen} onPick={choose} />
        </div>
      </Study>
      {done && complete && !next && <Confetti />}
    </CoachPage>
  );
}
