import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { CatalogGame } from "../api/types";
import { Button } from "../kit/button";
import { Icon, type IconName } from "../kit/icon";
import { capitalised } from "../kit/words";
import { offeredLessons } from "./progress";
import { address } from "./router";
import "./coach-links.css";

interface CoachPage {
  name: string;
  icon: IconName;
}

const FOR_ALL: readonly CoachPage[] = [
  { name: "learn", icon: "hint" },
  { name: "rules", icon: "book" },
];
const PUZZLES: CoachPage = { name: "puzzles", icon: "star" };
/** It needs an engine that sees the whole position. */
const ANALYSIS: CoachPage = { name: "analysis", icon: "search" };

export function pagesOf(info: CatalogGame): readonly CoachPage[] {
  return [...FOR_ALL, ...(info.puzzles ? [PUZZLES] : []), ...(info.secrets ? [] : [ANALYSIS])];
}

interface LinksProps {
  info: CatalogGame;
  /** The analysis board's address, if the page has a position to take there. */
  analysis?: string;
}

/** The ways to a game's lessons, rules, puzzles and analysis, for a page's bar. */
export function CoachLinks({ info, analysis }: LinksProps): JSX.Element {
  return (
    <nav class="coach-links" aria-label="Coach">
      {pagesOf(info).map(({ name, icon }) => {
        const href = (name === "analysis" && analysis) || `/${info.name}/${name}`;
        const here = address.value.pathname === href;
        return (
          <a key={name} class="button quiet icon-only" href={href} aria-current={here ? "page" : undefined}>
            <Icon name={icon} />
            <small>{capitalised(name)}</small>
          </a>
        );
      })}
    </nav>
  );
}

/** Offers the lessons on a first visit. It covers nothing, and going anywhere else declines it. */
export function Welcome({ info }: { info: CatalogGame }): JSX.Element | null {
  const offered = offeredLessons(info.name);
  const dismiss = (): void => {
    offered.value = true;
  };
  useEffect(() => dismiss, [offered]);
  if (offered.value) return null;
  return (
    <div class="welcome">
      <a href={`/${info.name}/learn`}>
        <span>New here?</span> <b>Learn in two minutes</b>
      </a>
      <Button look="quiet" icon="close" label="Skip the lessons" onClick={dismiss} />
    </div>
  );
}
