import type { ComponentChildren, JSX } from "preact";
import { TOOTH } from "../art/icons";
import { BARREL } from "../art/pieces";
import { Sprite } from "../art/sprite";
import type { Board } from "../types.gen";
import { Powers } from "./powers";
import "./tallies.css";

/** How many fit in a row. Beyond that, the toll is only a figure. */
const MOST_TEETH = { large: 11, small: 17 };
const BITTEN = TOOTH.recoloured("wW", "rR");

interface Props {
  board: Board;
  name: string;
  face: ComponentChildren;
  /** A button beside the figures. */
  children?: ComponentChildren;
}

/** The shark's toll against its limit, its tags and powers, and the round. */
export function SharkPanel({ board, name, face, children }: Props): JSX.Element {
  const { toll, tags, tags_to_win: toWin, rounds_left: left, round, numbers } = board;
  return (
    <div class="shark-panel">
      <div class="shark-face">
        {face}
        <span class="shark-tags">
          {Array.from({ length: tags }, (_, i) => (
            <Sprite key={i} art={BARREL} />
          ))}
        </span>
      </div>
      <div class="shark-heading">
        <h2>{name}</h2>
        <span class="shark-teeth" style={{ "--zoom": numbers.kills <= MOST_TEETH.large ? "3" : "2" }}>
          {numbers.kills <= MOST_TEETH.small &&
            Array.from({ length: numbers.kills }, (_, i) => (
              <Sprite key={i} art={i < toll ? BITTEN : TOOTH} />
            ))}
        </span>
      </div>
      <dl class="shark-figures">
        <div data-dire={numbers.kills - toll <= 3}>
          <dt>Eaten</dt>
          <dd key={toll}>{`${toll}/${numbers.kills}`}</dd>
        </div>
        <div>
          <dt>Tags</dt>
          <dd key={tags}>{`${tags}/${toWin}`}</dd>
        </div>
        <div data-dire={left <= 1}>
          <dt>Round</dt>
          <dd key={round}>{`${round}/${numbers.rounds}`}</dd>
        </div>
      </dl>
      <Powers board={board} />
      {children}
    </div>
  );
}
