import type { JSX } from "preact";
import type { Summary } from "../../api/types";
import { useBoxes } from "../boxes";
import { onlySeat, resultFor } from "../players";
import { details, headline, resultLabel } from "./summaries";
import "./game-link.css";

/** A saved game, as a link that continues it or opens its replay. */
export function GameLink({ summary }: { summary: Summary }): JSX.Element {
  const { id, game, outcome, mine } = summary;
  const result = outcome && (onlySeat(mine) === undefined ? "theirs" : resultFor(outcome, mine));
  return (
    <a class="game-link" href={`/g/${id}${outcome ? "?replay" : ""}`}>
      <img src={useBoxes().find(({ name }) => name === game)?.lid} alt="" />
      <span>
        <b>{headline(summary)}</b>
        <small>{details(summary, new Date())}</small>
      </span>
      <em data-result={result ?? "open"}>{outcome ? resultLabel(summary) : "Continue"}</em>
    </a>
  );
}
