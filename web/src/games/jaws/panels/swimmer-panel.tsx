import type { JSX } from "preact";
import { Sprite } from "../art/sprite";
import { swimmerArt } from "../map/pieces";
import type { Board } from "../types.gen";
import "./tallies.css";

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
        {board.beaches.map(({ name, cell, swimmers, eaten, saved, closed }) => (
          <tr key={cell} data-closed={closed}>
            <th scope="row" title={name}>
              <i>{cell}</i> <span class="when-roomy">{name}</span>
            </th>
            <td>
              <span class="beach-bathers">
                {closed ? <span class="when-roomy">closed</span> : swimmers}
                {closed && <span class="when-tight">×</span>}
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
