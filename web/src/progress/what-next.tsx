import type { JSX } from "preact";
import { type Daily, fetchProgress, fetchToday, type Progress } from "../api/progress";
import { Icon } from "../kit/icon";
import { useCurrent } from "../kit/loading";
import { useOnce } from "../kit/presses";
import { capitalised } from "../kit/words";
import { useBoxes } from "../shell/boxes";
import { Miniature } from "../shell/miniature";
import { dailyTitle, Flame, openDaily, streakInWords } from "./daily";
import { StarCount } from "./stars";
import "./what-next.css";

function DailyRow({ game, daily }: { game: string; daily: Daily }): JSX.Element {
  const open = useOnce(() => openDaily(game, daily));
  const content = (
    <>
      <Miniature game={game} />
      <span>
        <b>{dailyTitle(game, daily)}</b>
        <small>{capitalised(daily.result) || daily.text}</small>
      </span>
      <span class="tick-box" role="img" aria-label={daily.done ? "Done" : "To do"}>
        {daily.done && <Icon name="check" />}
      </span>
    </>
  );
  return (
    <li>
      {daily.done ? (
        <a href="/today">{content}</a>
      ) : (
        <button type="button" onClick={open}>
          {content}
        </button>
      )}
    </li>
  );
}

function TodayNote({ today, streak }: { today: Record<string, Daily>; streak: number }): JSX.Element {
  return (
    <section class="note today-note" aria-label="Today">
      <h2>
        <a href="/today">
          Today
          <small>
            {streak > 0 && <Flame />}
            {streak > 0
              ? streakInWords(streak)
              : new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}
            <Icon name="next" />
          </small>
        </a>
      </h2>
      <ul>
        {useBoxes().map(({ name }) => today[name] && <DailyRow key={name} game={name} daily={today[name]} />)}
      </ul>
    </section>
  );
}

function QuestNote({ quests }: Pick<Progress, "quests">): JSX.Element {
  return (
    <section class="note quest-note" aria-label="Quests">
      <h2>Quests</h2>
      <ul>
        {useBoxes().map(({ name }) => {
          const quest = quests[name];
          if (!quest) return null;
          const { title, next } = quest;
          return (
            <li key={name}>
              <a href={`/${name}/quest`}>
                <Miniature game={name} />
                <span>
                  <b>{title}</b>
                  <small>{next ? `Stop ${next.number}: ${next.title}` : "Every stop is yours"}</small>
                </span>
                <StarCount {...quest} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The home page's notes on today's three and the next stops. Home says so itself if the server is away. */
export function WhatNext(): JSX.Element | null {
  const [progress, today] = useCurrent(() => Promise.all([fetchProgress(), fetchToday()])).value ?? [];
  if (!progress || !today) return null;
  return (
    <>
      <TodayNote today={today} streak={progress.streak} />
      <QuestNote quests={progress.quests} />
    </>
  );
}
