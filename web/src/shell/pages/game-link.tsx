import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchGame } from "../../api/games";
import type { Snapshot, Summary } from "../../api/types";
import { useLoaded } from "../../kit/loading";
import { timeSpan } from "../../kit/words";
import { Miniature } from "../miniature";
import { onlySeat } from "../players";
import { details, headline, resultLabel, standing } from "./summaries";

/** Whether an element has ever come into sight. */
export function useSeen(element: RefObject<Element | null>): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return seen;
}

function invitation({ mine }: Summary, game: Snapshot | undefined): string {
  const me = onlySeat(mine);
  if (!game || me === undefined || game.paused) return "Continue";
  if (game.waiting) return "Invited";
  if (game.turn === me) return "Your move";
  return game.seats.some(({ kind }) => kind === "remote") ? "Their move" : "Continue";
}

/** A saved game and its last position, as a link that continues it or opens its replay. */
export function GameLink({ summary, leftMs }: { summary: Summary; leftMs?: number }): JSX.Element {
  const { id, game, outcome, updated, damaged } = summary;
  const link = useRef<HTMLAnchorElement>(null);
  const seen = useSeen(link);
  // It looks as a spectator, which starts no clock and learns no secret.
  const view = useLoaded(async () => (seen ? fetchGame(id) : undefined), [seen, id, updated]).value;
  return (
    <a ref={link} class="game-link" href={`/g/${id}${outcome ? "?replay" : ""}`}>
      <Miniature game={game} view={view} />
      <span>
        <b>{headline(summary)}</b>
        <small>{leftMs === undefined ? details(summary, new Date()) : `${timeSpan(leftMs)} left`}</small>
      </span>
      <em data-result={standing(summary)}>
        {outcome || damaged ? resultLabel(summary) : invitation(summary, view)}
      </em>
    </a>
  );
}
