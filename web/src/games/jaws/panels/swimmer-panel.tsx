import type { JSX } from "preact";
import { count } from "../../../kit/words";
import { RED_FLAG } from "../art/season";
import { Sprite } from "../art/sprite";
import { swimmerArt } from "../map/pieces";
import type { Beach, Board } from "../types.gen";
import "./tallies.css";

/** Why a beach is empty. */
function Deserted({ closed, panic }: Pick<Beach, "closed" | "panic">): JSX.Element {
  if (closed) {
    return (
      <>
        <span class="when-roomy">closed</span>
        <span class="when-tight">×</span>
      </>
    );
  }
  return (
    <span class="panicked" title={`Nobody will come for ${count(panic, "round")}`}>
      <Sprite art={RED_FLAG[0]} />
      <span class="when-roomy">panic {panic}</span>
    </span>
  );
}

/** Each beach's swimmers, eaten and saved. */
export function SwimmerPanel({ board }: { board: Board }): JSX.Element {
  return (
    <table class="beaches" data-many={board.beaches.length > 5}>
      <thead>
        <tr>
          <th scope="col">Beach</th>
          <th scope="col">
            Swim<span class="when-roomy">ming</span>
          </th>
          <th scope="col">Eaten</th>
          <th scope="col">Saved</th>
        </tr>
      </thead>
      <tbody>
        {board.beaches.map(({ name, cell, swimmers, eaten, saved, closed, panic }) => (
          <tr key={cell} data-closed={closed}>
            <th scope="row" title={name}>
              <i>{cell}</i> <span class="when-roomy">{name}</span>
            </th>
            <td>
              <span class="beach-bathers">
                {closed || panic > 0 ? <Deserted closed={closed} panic={panic} /> : swimmers}
                {Array.from({ length: swimmers }, (_, i) => (
                  <Sprite key={i} art={swimmerArt(cell, i)[0]} class="when-roomy" />
                ))}
              </span>
            </td>
            <td class={eaten > 0 ? "eaten" : "none"}>{eaten}</td>
            <td class={saved > 0 ? "saved" : "none"}>{saved}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
