import type { JSX } from "preact";
import { listGames, type Stage } from "../../api/games";
import type { Summary } from "../../api/types";
import { Choices } from "../../kit/choices";
import { type Page, type Paged, usePaged } from "../../kit/paging";
import { catalog } from "../catalog";
import { address, navigate } from "../router";
import { standing } from "./summaries";

const AT_A_TIME = 20;

const SHOWS = [
  { value: "", label: "All" },
  { value: "open", label: "Unfinished" },
  { value: "win", label: "Won" },
  { value: "loss", label: "Lost" },
  { value: "draw", label: "Drawn" },
];

/** A game's name and a standing. Either is empty for all. */
export interface Filter {
  game: string;
  show: string;
}

/** The filter lives in the address, so that Back returns to it. */
export function filterInAddress(): Filter {
  const query = address.value.searchParams;
  return {
    game: catalog.value.games.find(({ name }) => name === query.get("game"))?.name ?? "",
    show: SHOWS.find(({ value }) => value === query.get("show"))?.value ?? "",
  };
}

export function useGames(stage: Stage, { game, show }: Filter): Paged<Summary> {
  return usePaged(async (from) => {
    const page: Page<Summary> = { items: [], next: from };
    if (show && (show === "open") !== (stage === "unfinished")) return page;
    // The server does not pick by result, so a rare one may take a few of its pages.
    do {
      const { games, next } = await listGames(stage, AT_A_TIME, page.next, game);
      page.items.push(...games.filter((summary) => !show || standing(summary) === show));
      page.next = next;
    } while (page.next && page.items.length < AT_A_TIME / 2);
    return page;
  });
}

export function Filters({ filter }: { filter: Filter }): JSX.Element {
  const change = (changes: Partial<Filter>): void => {
    const chosen = Object.entries({ ...filter, ...changes }).filter(([, value]) => value);
    navigate(`/games?${new URLSearchParams(chosen)}`, "replace");
  };
  const games = catalog.value.games.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <div class="game-filters">
      <Choices
        legend="Game"
        hideLegend
        options={[{ value: "", label: "All games" }, ...games]}
        value={filter.game}
        onChange={(game) => change({ game })}
      />
      <Choices
        legend="Result"
        hideLegend
        options={SHOWS}
        value={filter.show}
        onChange={(show) => change({ show })}
      />
    </div>
  );
}
