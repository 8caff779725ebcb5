import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { postChallenge } from "../api/lobby";
import type { Person } from "../api/members";
import { SEATS, type Seat } from "../api/types";
import { Choices } from "../kit/choices";
import { Dialog } from "../kit/dialog";
import { toast } from "../kit/notices";
import { gameInfo } from "../shell/catalog";
import { refreshInbox } from "../shell/inbox";
import { NO_CLOCK, SendTerms, TermsFields, useTerms } from "./terms-fields";

/** Sets the terms of a challenge to one member or, with no `to`, to anyone. */
export function ChallengeDialog({ to, onClose }: { to?: Person; onClose(): void }): JSX.Element {
  const terms = useTerms(NO_CLOCK);
  const { game, rated, layout, variant, clock } = terms;
  const [seat, setSeat] = useState<Seat>();
  const send = async (): Promise<void> => {
    await postChallenge({ game, to: to?.id, rated, layout, variant, clock, seat });
    await refreshInbox();
    onClose();
    toast(
      clock?.days
        ? "Your challenge stands for a week."
        : "You will be taken to the game as soon as it is accepted.",
    );
  };
  return (
    <Dialog class="terms-dialog" title={to ? `Challenge ${to.name}` : "Offer a game"} onClose={onClose}>
      <TermsFields terms={terms}>
        <Choices<Seat | undefined>
          legend="Your side"
          value={seat}
          onChange={setSeat}
          options={[
            ...SEATS.map((value) => ({ value, label: gameInfo(game).seats[value] })),
            { value: undefined, label: "Either" },
          ]}
        />
      </TermsFields>
      <SendTerms terms={terms} onSend={send}>
        {to ? "Send the challenge" : "Pin it up"}
      </SendTerms>
    </Dialog>
  );
}
