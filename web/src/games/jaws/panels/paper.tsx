import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../kit/button";
import { type Scene, useScript } from "../../../kit/scene";
import { capitalised, count } from "../../../kit/words";
import { ICONS } from "../art/icons";
import { FIN, FLOATING_BARREL, LIFEBUOY } from "../art/pieces";
import { EMBLEMS, RIDDLE } from "../art/season";
import { type Art, Sprite } from "../art/sprite";
import { ATTACKS, attackIn } from "../scenes/attacks";
import { type Film, Screen } from "../scenes/screen";
import type { Board, Issue } from "../types.gen";
import { PHOTOS, QUIET_DAY } from "./photos";
import "./paper.css";

/** A longer name would not fit the masthead. */
const LONGEST_TOWN = 15;

export function Masthead({ board, children }: { board: Board; children: ComponentChildren }): JSX.Element {
  const town = capitalised(board.map.name.replace(/^(the|my) /i, ""));
  return (
    <div class="paper-masthead">
      <b>The {town.length <= LONGEST_TOWN ? town : "Seaside"} Gazette</b>
      <p>{children}</p>
    </div>
  );
}

export function Sheet({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long page scrolls, and must do so by keyboard
    <article class="paper-page more-below" tabIndex={0} aria-label={label}>
      {children}
    </article>
  );
}

/** Takes whatever room the words leave, if that is enough to make it out. */
function Photo({ film }: { film: Film }): JSX.Element {
  return (
    <div class="paper-photo">
      <div>
        <Screen film={film} still />
      </div>
    </div>
  );
}

/** How to play, as the season's first front page. */
export function Instructions({ board, asShark }: { board: Board; asShark: boolean }): JSX.Element {
  const { kills, rounds } = board.numbers;
  const crew: [Art, string, string][] = [
    [
      ICONS.fire,
      "Tag the shark twice to win.",
      `Fire a barrel at its cell. ${board.shop ? "Brody takes them from the shop to the docks." : "Docks have more."}`,
    ],
    [FIN, "It swims three steps a round, unseen.", "You hear where it ate, and which barrels it passed."],
    [
      LIFEBUOY,
      `It wins by eating ${count(kills, "swimmer")}.`,
      `Save them first. After ${count(rounds, "round")} it is a draw.`,
    ],
  ];
  if (board.powers.length > 0)
    crew.push([RIDDLE, `It has ${count(board.powers.length, "power")}.`, "News bends the rules, too."]);
  const shark: typeof crew = [
    [
      FIN,
      `Eat ${count(kills, "swimmer")} in ${count(rounds, "round")} to win.`,
      "Swim three steps a round, eating one at each beach you enter.",
    ],
    [
      FLOATING_BARREL[0],
      "The crew cannot see you.",
      "They hear where you ate, and which barrels you passed.",
    ],
    [ICONS.fire, "Two tags and you lose.", "The shaded cells are where they know you can be."],
  ];
  if (board.powers.length > 0)
    shark.push([RIDDLE, `You have ${count(board.powers.length, "power")}.`, "Each works once."]);
  return (
    <>
      <h2>{asShark ? "Lunch is served!" : "Shark on the loose!"}</h2>
      <Photo film={ATTACKS.leap.film} />
      <ul class="paper-rules" aria-label="How to play">
        {(asShark ? shark : crew).map(([art, rule, detail]) => (
          <li key={rule}>
            <Sprite art={art} />
            <p>
              <b>{rule}</b> <span>{detail}</span>
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A round's front page. An attack leads it, and then the card's headline goes beneath. */
function Story({ board, issue, aid }: { board: Board; issue: Issue; aid: boolean }): JSX.Element {
  const { headline, event, arrivals, restocked, report, probes, round } = issue;
  const attacked = Boolean(report?.kills.length);
  const quiet = event ? PHOTOS[event.kind] : QUIET_DAY;
  const shaded = aid && report && round === board.round && board.phase === "crew";
  const twist = event && (
    <p class="paper-event">
      <Sprite art={EMBLEMS[event.kind]} />
      {event.text}
    </p>
  );
  return (
    <>
      <h2 class={attacked ? "paper-attack" : undefined}>{report?.headline || headline}</h2>
      {probes.toReversed().map(({ text }, i) => (
        <p key={probes.length - i} class="paper-latest">
          <b>Latest</b> {text}
        </p>
      ))}
      {!attacked && twist}
      <Photo film={attacked ? ATTACKS[attackIn(board.issues, round)].film : quiet} />
      <p class="paper-report">
        {!attacked && <b>Shark watch: </b>}
        {report?.text ?? "Something is moving out there…"}
        {shaded && " The shark is in a shaded cell."}
      </p>
      {attacked && <h3>{headline}</h3>}
      {attacked && twist}
      <p class="paper-small">
        {arrivals.length === 0
          ? "No new swimmers."
          : `New swimmers: ${arrivals.map((beach) => `${beach.name}\u00a0${beach.count}`).join(", ")}.`}
        {restocked.length > 0 && ` New barrels: ${restocked.map((dock) => dock.name).join(", ")}.`}
        {round === board.round &&
          board.next_restock > 0 &&
          ` Docks restock in round\u00a0${board.next_restock}.`}
      </p>
    </>
  );
}

interface PaperProps {
  scene: Scene<Board>;
  asShark: boolean;
  /** The map shades where the shark can be. */
  aid: boolean;
}

/** The local paper: this round's front page, and back issues down to the instructions. */
export function Paper({ scene, asShark, aid }: PaperProps): JSX.Element {
  const { board } = scene.view;
  const page = useRef<HTMLDivElement>(null);
  const [leafed, setLeafed] = useState<{ to: number; when: string }>();
  // Fresh news brings the reader back to the front page.
  const latest = board.issues.at(-1);
  const now = [board.round, board.phase, latest?.probes.length].join();
  const round = leafed?.when === now ? leafed.to : board.round;
  const issue = board.issues[round - 1];
  const leaf = (by: number): void => setLeafed({ to: round + by, when: now });
  useScript(scene, (stage, { events }) => {
    if (events.some(({ kind }) => kind === "news")) {
      void stage.animate(
        page.current?.querySelector("article"),
        { opacity: [0, 1], transform: ["rotate(-14deg) scale(0.5)", "none"] },
        { duration: 420 },
      );
    }
    const told = events.some(({ kind }) => kind === "report")
      ? ".paper-report, .paper-photo canvas, .paper-attack, h3"
      : events.length > 1 && events[0]?.piece && ".paper-latest:first-of-type";
    for (const item of told ? (page.current?.querySelectorAll(told) ?? []) : []) {
      void stage.animate(item, { opacity: [0, 1] }, { delay: 600, duration: 250 });
    }
  });
  return (
    <div class="paper with-issues" ref={page}>
      <Button
        look="quiet"
        icon="back"
        label="Earlier issue"
        disabled={round === 0}
        onClick={() => leaf(-1)}
      />
      <Masthead board={board}>{issue ? `Round ${round} of ${board.numbers.rounds}` : "How to hunt"}</Masthead>
      <Button
        look="quiet"
        icon="next"
        label="Later issue"
        disabled={round === board.round}
        onClick={() => leaf(1)}
      />
      <Sheet key={round} label={issue ? `Round ${round}` : "Instructions"}>
        {issue ? (
          <Story board={board} issue={issue} aid={aid && !asShark} />
        ) : (
          <Instructions board={board} asShark={asShark} />
        )}
      </Sheet>
    </div>
  );
}
