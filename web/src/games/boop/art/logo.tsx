import type { JSX } from "preact";
import { Head } from "./pieces";

const LETTERS = "M22 46h17a14 14 0 0 0 0-28H22v60h20a16 16 0 0 0 0-32M196 44v54M196 61a17 17 0 1 1 0 .1";

/** The title in stuffed felt, with a head for each o. It is 250 wide and 110 high. */
export function Logo({ transform }: { transform: string }): JSX.Element {
  return (
    <g transform={transform} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={LETTERS} stroke="#fffaf2" stroke-width="29" />
      <path d={LETTERS} stroke="#7d2442" stroke-width="20" />
      <path d={LETTERS} stroke="#f0648d" stroke-width="15" />
      <path d={LETTERS} stroke="#fff" stroke-width="1.8" stroke-dasharray="4 5" />
      <path d="M93 60h8M152 60h8" stroke="#fffaf2" stroke-width="58" />
      <g transform="translate(97 61) rotate(-7) scale(1.17 1.28)">
        <Head seat={0} kind="kitten" />
      </g>
      <g transform="translate(156 61) rotate(7) scale(1.17 1.28)">
        <Head seat={1} kind="cat" />
      </g>
    </g>
  );
}
