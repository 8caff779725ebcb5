import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeTournament, type Tournament } from "../../api/tournaments";
import { Choices } from "../../kit/choices";
import { Dialog } from "../../kit/dialog";
import { count, LONGEST_NAME } from "../../kit/words";
import { gameInfo } from "../../shell/catalog";
import { navigate } from "../../shell/router";
import { SendTerms, TermsFields, useTerms } from "../terms-fields";
import { tournamentPath } from "./words";
import "./new-dialog.css";

const ROUNDS = [2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15];

/** Sets the terms of a tournament, and goes to its page. */
export function NewTournamentDialog({ onClose }: { onClose(): void }): JSX.Element {
  const terms = useTerms();
  const { game, rated, layout, variant, clock } = terms;
  const [name, setName] = useState("");
  const [format, setFormat] = useState<Tournament["format"]>("swiss");
  const [rounds, setRounds] = useState(5);
  const swiss = format === "swiss";
  const usualName = `The ${new Date().toLocaleDateString("en-GB", { month: "long" })} ${gameInfo(game).title} Cup`;
  const make = async (): Promise<void> => {
    const asked = { game, rated, layout, variant, clock, format, rounds: swiss ? rounds : undefined };
    navigate(tournamentPath((await makeTournament({ ...asked, name: name.trim() || usualName })).id));
  };
  return (
    <Dialog class="terms-dialog new-tournament" title="Hold a tournament" onClose={onClose}>
      <input
        class="text-field"
        aria-label="Name"
        maxLength={LONGEST_NAME}
        placeholder={usualName}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <TermsFields terms={terms}>
        <div class="format-fields">
          <Choices<Tournament["format"]>
            legend="Format"
            hideLegend
            value={format}
            onChange={setFormat}
            options={[
              { value: "swiss", label: "Swiss" },
              { value: "round-robin", label: "Round robin" },
            ]}
          />
          <select
            class="text-field"
            aria-label="Rounds"
            disabled={!swiss}
            value={swiss ? rounds : ""}
            onChange={(event) => setRounds(Number(event.currentTarget.value))}
          >
            {swiss ? (
              ROUNDS.map((number) => (
                <option key={number} value={number}>
                  {count(number, "round")}
                </option>
              ))
            ) : (
              <option value="">All meet</option>
            )}
          </select>
        </div>
      </TermsFields>
      <SendTerms terms={terms} onSend={make}>
        Open it to players
      </SendTerms>
    </Dialog>
  );
}
