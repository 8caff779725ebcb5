import type { JSX } from "preact";
import type { Ply } from "../api/types";
import type { Subject } from "../contract/coaching";
import { LongChoices } from "./long-choices";
import { Emblem } from "./study";
import { spelt } from "./words";

interface Props {
  subject: Subject;
  plies: readonly Pick<Ply, "seat" | "lines">[];
  /** How many of them have been made on the board. */
  at: number;
  go(plies: number): void;
  /** A word on the move with this number, and its sign. */
  verdict?(number: number): { word: string; sign: string } | undefined;
}

/** Every move of a game, to pick from. */
export function MoveList({ subject, plies, at, go, verdict }: Props): JSX.Element {
  const options = plies.map(({ lines, seat }, i) => {
    const move = spelt(subject.info, lines.join(" "));
    const judged = verdict?.(i + 1);
    return {
      value: i + 1,
      label: `${i + 1}. ${subject.info.seats[seat]} ${move}${judged ? `, ${judged.word}` : ""}`,
      content: (
        <>
          <small>{i + 1}</small>
          <Emblem subject={subject} seat={seat} />
          <span>{move}</span>
          {judged?.sign && (
            <b class="verdict-sign" data-verdict={judged.word}>
              {judged.sign}
            </b>
          )}
        </>
      ),
    };
  });
  return <LongChoices legend="Moves" class="study-moves" options={options} value={at} onChange={go} />;
}
