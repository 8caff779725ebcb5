import type { JSX } from "preact";
import type { Quest, Stop } from "../api/progress";
import { STAR } from "./drawing";
import "./stars.css";

/** Lit, it is solid; unlit, it is only a socket. */
export function Star({ lit = true, fresh }: { lit?: boolean; fresh?: boolean }): JSX.Element {
  return (
    <svg class="star" viewBox="-12 -12.5 24 24" data-lit={lit} data-fresh={fresh} aria-hidden="true">
      <path d={STAR} />
      {lit && <path class="star-shine" d="M-5.5-2.2-1.8-2.8 0-6.2" />}
    </svg>
  );
}

export function StarCount({ stars, stars_in_all }: Pick<Quest, "stars" | "stars_in_all">): JSX.Element {
  return (
    <span class="star-count" role="img" aria-label={`${stars} of ${stars_in_all} stars`}>
      <Star />
      {stars}/{stars_in_all}
    </span>
  );
}

/** The feats of a stop, each by its star. Those at the indexes in `fresh` have just been earned. */
export function Feats({ stop, fresh = [] }: { stop: Stop; fresh?: readonly number[] }): JSX.Element {
  return (
    <ul class="feats" aria-label="Stars">
      {stop.feats.map(({ text, earned }, i) => (
        <li key={text} style={{ "--nth": `${i}` }}>
          <Star lit={earned} fresh={fresh.includes(i)} />
          <span>
            {text}
            <span class="unseen">
              {earned ? (fresh.includes(i) ? ": just earned" : ": earned") : ": not yet"}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
