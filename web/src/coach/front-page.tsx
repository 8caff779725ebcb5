import type { JSX } from "preact";
import { listPuzzles } from "../api/coach";
import type { CatalogGame } from "../api/types";
import { Button } from "../kit/button";
import { Icon } from "../kit/icon";
import { useLoaded } from "../kit/loading";
import { count } from "../kit/words";
import { useBoxes } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";
import { pagesOf } from "../shell/coach-links";
import { Page, PageBar } from "../shell/page";
import { learntLessons, solvedPuzzles } from "../shell/progress";
import "./front-page.css";

function Course({ info, lid }: { info: CatalogGame; lid: string }): JSX.Element {
  const pages = pagesOf(info);
  const hasPuzzles = pages.some(({ name }) => name === "puzzles");
  const book = useLoaded(async () => (hasPuzzles ? listPuzzles(info.name) : undefined), []).value;
  const [learnt, solved] = [learntLessons(info.name).value, solvedPuzzles(info.name).value];
  const cracked = book?.puzzles.filter(({ id }) => solved.includes(id)).length;
  const words: Record<string, [title: string, detail: string]> = {
    learn: ["Learn", learnt.length > 0 ? `${count(learnt.length, "lesson")} done` : "In two minutes"],
    rules: ["Rules", "With pictures"],
    puzzles: [
      book && (!book.daily || solved.includes(book.daily)) ? "Puzzles" : "Daily puzzle",
      book ? `${cracked} of ${book.puzzles.length} solved` : "",
    ],
    analysis: ["Analysis", "Try any position"],
  };
  return (
    <section class="panel course" aria-label={info.title}>
      <img src={lid} alt="" />
      <h2>{info.title}</h2>
      <ul>
        {pages.map(({ name, icon }) => (
          <li key={name}>
            <a href={`/${info.name}/${name}`}>
              <Icon name={icon} />
              <b>{words[name]?.[0]}</b>
              <small>{words[name]?.[1]}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** All that the coach offers, game by game. */
export function FrontPage(): JSX.Element {
  return (
    <Page title="Coach">
      <PageBar title="Coach" />
      <div class="column courses">
        {useBoxes().map(({ name, lid }) => (
          <Course key={name} info={gameInfo(name)} lid={lid} />
        ))}
        <section class="panel">
          <h2>Learn from your own games</h2>
          <p>
            Press <kbd>H</kbd> or Hint when you are stuck. Afterwards, a review shows where the game turned,
            and makes puzzles of your blunders.
          </p>
          <div class="buttons">
            <Button icon="chart" href="/games">
              Choose a game to review
            </Button>
            <Button icon="book" href="/studies">
              My studies
            </Button>
          </div>
        </section>
      </div>
    </Page>
  );
}
