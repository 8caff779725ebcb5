import type { ComponentChildren, JSX } from "preact";
import { FABRICS, Night } from "./art/night";
import { Figure } from "./art/pieces";
import { HEART, SPARKLE } from "./art/trinkets";
import "./showcase.css";

const THREE = [0, 100, 200];

/** A rule in a line, with its picture on three patches. */
function Rule({ words, children }: { words: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <svg viewBox="-4 -16 308 120" aria-hidden="true">
        {THREE.map((x, i) => (
          <rect key={x} x={x + 2} y="2" width="96" height="96" rx="12" fill={FABRICS[i + 1]} />
        ))}
        {children}
      </svg>
      <p>{words}</p>
    </li>
  );
}

/** The title picture, and the game in three rules. */
export function Showcase(): JSX.Element {
  return (
    <div class="boop-showcase">
      <div>
        <svg
          class="night"
          viewBox="0 0 400 300"
          role="img"
          aria-label="A kitten lands on a quilt, and another bounces off"
        >
          <Night />
        </svg>
        <ol class="panel" aria-label="The rules">
          <Rule
            words={
              <>
                <b>Boop!</b> A new piece bounces its neighbours away.
              </>
            }
          >
            <Figure seat={0} kind="kitten" />
            <g class="push" fill="none" stroke-linecap="round" stroke-linejoin="round">
              <path d="M112 66q34-52 84-30m-10-18 12 19-22 5" />
              <path d="M112 66q34-52 84-30m-10-18 12 19-22 5" />
            </g>
            <Figure seat={1} kind="kitten" startled transform="translate(214 -14) rotate(14)" />
          </Rule>
          <Rule
            words={
              <>
                <b>Three kittens</b> in a row grow into cats.
              </>
            }
          >
            {THREE.map((x) => (
              <g key={x} transform={`translate(${x})`}>
                <Figure seat={0} kind="kitten" />
                <path d={SPARKLE} transform="translate(74 14) scale(1.7)" fill="#ffd23f" stroke="#b36b00" />
              </g>
            ))}
          </Rule>
          <Rule
            words={
              <>
                <b>Three cats</b> in a row win the game.
              </>
            }
          >
            {THREE.map((x) => (
              <g key={x} transform={`translate(${x})`}>
                <Figure seat={0} kind="cat" />
                <path d={HEART} transform="translate(89 10) rotate(15)" fill="#f0648d" />
              </g>
            ))}
          </Rule>
        </ol>
      </div>
    </div>
  );
}
