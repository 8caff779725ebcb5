import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Medal } from "../api/progress";
import type { MedalSet } from "../contract/quest";
import { useLoaded } from "../kit/loading";
import { useBoxes } from "../shell/boxes";
import { HOUSE_MEDALS, PlainEmblem } from "./house-medals";
import "./medal.css";

function Struck({ set, medal }: { set: MedalSet; medal: string }): JSX.Element {
  const id = useId();
  const Emblem = set.emblems[medal] ?? PlainEmblem;
  const [light, plain, dark] = set.metal;
  const [ground, stripe] = set.ribbon;
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <linearGradient id={`${id}metal`} x2=".7" y2="1">
        <stop stop-color={light} />
        <stop offset=".7" stop-color={plain} />
      </linearGradient>
      <clipPath id={`${id}face`}>
        <circle r="37" />
      </clipPath>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1) rotate(-20)`}>
          <path d="M-13 20h26v54L0 64l-13 10z" fill={ground} stroke="#0006" stroke-width="1.5" />
          <path d="M-4 20h8v46L0 63l-4 3z" fill={stripe} />
        </g>
      ))}
      <path d={set.rim} transform="translate(0 3)" fill={dark} />
      <path d={set.rim} fill={`url(#${id}metal)`} stroke={dark} stroke-width="1.5" />
      <circle r="37" fill={set.enamel} />
      <g clip-path={`url(#${id}face)`}>
        <g transform="translate(-37 -37) scale(.74)">
          <Emblem />
        </g>
      </g>
      <circle r="37.5" fill="none" stroke={dark} stroke-width="2" />
      <path d="M-38-18a42 42 0 0 1 22-21" fill="none" stroke="#fff" stroke-width="2" opacity=".8" />
    </g>
  );
}

/** A medal on its ribbon. A game's own are drawn by that game, whose art is fetched for them. */
export function MedalPicture({ medal }: { medal: Medal }): JSX.Element {
  const box = useBoxes().find(({ name }) => name === medal.game);
  const loaded = useLoaded(async () => (await box?.quest?.())?.default.medals ?? HOUSE_MEDALS, [box]);
  const set = loaded.error === undefined ? loaded.value : HOUSE_MEDALS;
  return (
    <svg class="medal" viewBox="-54 -54 108 130" aria-hidden="true">
      {set && <Struck set={set} medal={medal.id} />}
    </svg>
  );
}

/** Medals that have just been won. Several go by their names alone. */
export function NewMedals({ medals }: { medals: readonly Medal[] }): JSX.Element | null {
  if (medals.length === 0) return null;
  return (
    <ul class="new-medals" aria-label="New medals">
      {medals.map((medal, i) => (
        <li key={medal.id} style={{ "--nth": `${i}` }}>
          <a href="/progress" title={medal.text}>
            <MedalPicture medal={medal} />
            <span>
              <b>{medal.title}</b> {medals.length === 1 && <small>{medal.text}</small>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
