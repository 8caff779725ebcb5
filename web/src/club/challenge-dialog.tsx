import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { postChallenge } from "../api/lobby";
import type { Person } from "../api/members";
import { explain } from "../api/request";
import { SEATS, type Seat } from "../api/types";
import { Button } from "../kit/button";
import { Choices } from "../kit/choices";
import { Dialog } from "../kit/dialog";
import { toast } from "../kit/notices";
import { gameInfo } from "../shell/catalog";
import { refreshInbox } from "../shell/inbox";
import { TermsFields, useTerms } from "./terms-fields";

/** Sets the terms of a challenge to one member or, with no `to`, to anyone. */
export function ChallengeDialog({ to, onClose }: { to?: Person; onClose(): void }): JSX.Element {
  const terms = useTerms();
  const { ready, game, rated, layout, variant, clock } = terms;
  const [seat, setSeat] = useState<Seat>();
  const [refusal, setRefusal] = useState("");
  const send = async (): Promise<void> => {
    try {
      await postChallenge({ game, to: to?.id, rated, layout, variant, clock, seat });
    } catch (error) {
      return setRefusal(explain(error));
    }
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
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Button look="primary" disabled={!ready} onClick={send}>
        {to ? "Send the challenge" : "Pin it up"}
      </Button>
    </Dialog>
  );
}
