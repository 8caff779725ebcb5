import type { JSX } from "preact";
import { type Daily, fetchProgress, fetchToday, type Progress } from "../api/progress";
import { Button } from "../kit/button";
import { CopyField } from "../kit/copy-field";
import { Icon } from "../kit/icon";
import { Pending, useCurrent } from "../kit/loading";
import { capitalised, count } from "../kit/words";
import { useBoxes } from "../shell/boxes";
import { Page, PageBar } from "../shell/page";
import { dailyTitle, FLAME, openDaily, streakInWords } from "./daily";
import { scatter, times } from "./drawing";
import "./today-page.css";

const WEEK = 7;

/** A candle for each day of the streak's present week. */
function Candles({ streak }: { streak: number }): JSX.Element {
  const lit = streak === 0 ? 0 : ((streak - 1) % WEEK) + 1;
  return (
    <svg class="candles" viewBox="0 0 320 120" aria-hidden="true">
      <radialGradient id="candlelight">
        <stop stop-color="#ffb85a" stop-opacity=".55" />
        <stop offset="1" stop-color="#ffb85a" stop-opacity="0" />
      </radialGradient>
      {times(WEEK, (day) => (
        <g key={day} transform={`translate(${34 + 42 * day} ${46 + Math.round(4 * scatter(day, 4))})`}>
          {day < lit && <circle cy="-14" r="32" fill="url(#candlelight)" />}
          <path d="M-9 0h18v54H-9z" fill={day < lit ? "#fbeed3" : "#8a7470"} />
          <path d="M4 0h5v54H4z" fill="#5a332433" />
          <path d="M-10 0q10-4 20 0v8q-3 4-5 0-2 14-6 0-5 6-9 0z" fill={day < lit ? "#fffaf0" : "#a08a84"} />
          <path d="M0-1v-6" stroke="#1d1218" stroke-width="2" />
          {day < lit && <path d={FLAME} transform="translate(0 -17) scale(1.15 1.3)" fill="#ffb347" />}
          {day < lit && <path d={FLAME} transform="translate(0 -12) scale(.6)" fill="#fff6d0" />}
        </g>
      ))}
      {times(WEEK, (day) => (
        <path key={day} d={`M${18 + 42 * day} 98h32q-2 8-11 8v4h-10v-4q-9 0-11-8z`} fill="#d9a24a" />
      ))}
      <rect x="4" y="109" width="312" height="10" rx="3" fill="#94582c" />
    </svg>
  );
}

function Streak({ streak, best_streak }: Progress): JSX.Element {
  const now = new Date();
  const part = (options: Intl.DateTimeFormatOptions): string => now.toLocaleDateString("en-GB", options);
  return (
    <div class="today-head">
      <p class="calendar-leaf">
        <span>{part({ weekday: "long" })}</span> <b>{now.getDate()}</b> {part({ month: "long" })}
      </p>
      <div>
        <h2>{streak > 0 ? streakInWords(streak) : "Three new things, every day"}</h2>
        <p class="aside">
          Any one of today’s three lights a candle.
          {best_streak > streak && ` Your longest run is ${count(best_streak, "day")}.`}
        </p>
      </div>
      <Candles streak={streak} />
    </div>
  );
}

function DailyCard({ game, lid, daily }: { game: string; lid: string; daily: Daily }): JSX.Element {
  const { text, done, result, game_id } = daily;
  const title = dailyTitle(game, daily);
  const verb = done ? "Look again" : game_id ? "Continue" : "Play";
  return (
    <li class="panel">
      <img src={lid} alt="" />
      <h2>{title}</h2>
      {done ? (
        <p class="daily-result">
          <Icon name="check" /> {capitalised(result)}
        </p>
      ) : (
        <p class="aside">{text}</p>
      )}
      <Button
        look={done ? "plain" : "primary"}
        label={`${verb}: ${title}`}
        onClick={() => openDaily(game, daily)}
      >
        {verb}
      </Button>
    </li>
  );
}

/** The page at /today. */
export function TodayPage(): JSX.Element {
  const loaded = useCurrent(() => Promise.all([fetchProgress(), fetchToday()]));
  const [progress, today] = loaded.value ?? [];
  const boxes = useBoxes();
  return (
    <Page title="Today">
      <PageBar title="Today" />
      {progress && today ? (
        <div class="column wide today">
          <Streak {...progress} />
          <ul class="dailies">
            {boxes.map(
              ({ name, lid }) =>
                today[name] && <DailyCard key={name} game={name} lid={lid} daily={today[name]} />,
            )}
          </ul>
          {progress.share && (
            <section class="panel day-result">
              <div>
                <h2>Your day</h2>
                <p class="aside">Everyone has the same three today. This gives none of them away.</p>
              </div>
              <CopyField label="Today’s result" value={progress.share} />
            </section>
          )}
        </div>
      ) : (
        <Pending of={loaded} />
      )}
    </Page>
  );
}
