import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/button";
import { Confetti } from "../../kit/confetti";
import { Icon } from "../../kit/icon";
import { Pending, useLoaded } from "../../kit/loading";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import type { Lesson, Subject } from "../coaching";
import { learntLessons, offeredLessons } from "../progress";
import { CoachPage, Headway, Remark, Study } from "../study";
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
  return (
    <ol class="picks lesson-list" aria-label="Lessons">
      {lessons.map((lesson, i) => (
        <li key={lesson.title}>
          <button type="button" class="pick" aria-current={lesson === current} onClick={() => onPick(lesson)}>
            {learnt.includes(lesson.title) ? (
              <>
                <Icon name="check" />
                <span class="unseen">Learnt: </span>
              </>
            ) : (
              <i aria-hidden="true">{i + 1}</i>
            )}
            {lesson.title}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Teaching({ subject, practice }: { subject: Subject; practice: Practice }): JSX.Element {
  const { step, lesson } = practice;
  const correction = practice.correction.value;
  return (
    <Remark subject={subject} tone={step ? (correction ? "wrong" : "plain") : "right"}>
      {step ? (correction ?? step.task) : lesson.moral}
    </Remark>
  );
}

/** A game's lessons, opening at the first that is not yet learnt. */
export function LearnPage({ subject }: { subject: Subject }): JSX.Element {
  const { lessons, info } = subject;
  const learnt = learntLessons(info.name);
  const unlearnt = lessons.filter(({ title }) => !learnt.value.includes(title));
  const [chosen, choose] = useState(unlearnt[0] ?? lessons[0]);
  const loaded = useLoaded((signal) => Practice.begin(info.name, chosen, signal), [chosen]);
  const practice = loaded.value;
  const done = practice !== undefined && !practice.step;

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
  const index = lessons.indexOf(lesson);
  const [previous, next] = [lessons[index - 1], lessons[index + 1]];
  const look = done ? "primary" : "plain";
  return (
    <CoachPage subject={subject} title="Learn">
      <Study
        board={
          <StudyBoard
            key={lesson.title}
            subject={subject}
            sandbox={practice.sandbox}
            input={practice.input}
            marks={practice.marks}
            playable
          />
        }
        actions={
          <>
            <Button
              icon="back"
              caption="Back"
              label="Back a lesson"
              disabled={!previous}
              onClick={() => previous && choose(previous)}
            />
            <Button icon="again" caption="Again" label="Do this lesson again" onClick={loaded.reload} />
            {next ? (
              <Button look={look} onClick={() => choose(next)}>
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
            {index + 1} of {lessons.length}
          </span>
        </div>
        <p>{lesson.rule}</p>
        <Teaching subject={subject} practice={practice} />
        <div class="lesson-progress">
          <Headway
            what="Lessons"
            state="learnt"
            done={lessons.length - unlearnt.length}
            total={lessons.length}
          />
          <LessonList lessons={lessons} learnt={learnt.value} current={lesson} onPick={choose} />
        </div>
      </Study>
      {done && !next && <Confetti />}
    </CoachPage>
  );
}
