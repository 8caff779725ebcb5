import type { JSX } from "preact";
import { ALONE } from "../../../api/build";
import type { NewGame } from "../../../api/types";
import { Button } from "../../../kit/button";
import { Choices } from "../../../kit/choices";
import { Dialog } from "../../../kit/dialog";
import { preference } from "../../../kit/preferences";
import { useOnce } from "../../../kit/presses";
import { capitalised, count } from "../../../kit/words";
import { NameField } from "../../../shell/name-field";
import { startGame } from "../../../shell/seating";
import { clockFor, tableChoice } from "../../../shell/setup/choice";
import { ClockPicker } from "../../../shell/setup/pickers";
import { CREW_SEAT, EASIEST_SHARK, Emblem, SHARK_SEAT } from "../cast";
import { CREWS, type CrewName } from "../editor/draft";
import { CrewPicker, RivalPicker } from "./choices";
import { rivalAt } from "./hunt";
import { type Part, type Party, type Player, recast, seatsFor } from "./party";
import "./party-dialog.css";

const MEMBERS = ["quint", "hooper", "brody"] as const;
const PLAYERS: { value: Player; label: string }[] = [
  { value: "human", label: "You" },
  { value: "friend", label: "A friend" },
  { value: "computer", label: "Computer" },
];

const CREWMATE = ALONE ? "computer" : "friend";

const party = preference<Party>(
  "jaws.party",
  { quint: "human", hooper: CREWMATE, brody: CREWMATE, shark: "computer" },
  { whole: true },
);
const partyCrew = preference<CrewName>("jaws.party.crew", "trio");
const partyTable = tableChoice("jaws.party", EASIEST_SHARK, "friend");

function Casting({ part }: { part: Part }): JSX.Element {
  const name = capitalised(part);
  return (
    <div class="casting">
      {part === "shark" ? <Emblem seat={SHARK_SEAT} /> : <Emblem seat={CREW_SEAT} role={part} />}
      <b aria-hidden="true">{name}</b>
      <Choices
        legend={name}
        hideLegend
        options={PLAYERS}
        value={party.value[part]}
        onChange={(player) => {
          party.value = recast(party.value, part, player);
        }}
      />
    </div>
  );
}

interface Props {
  /** The crews that the chosen map has. */
  offered: readonly CrewName[];
  where: Pick<NewGame, "game" | "map" | "layout">;
  onClose(): void;
}

/** Starts a game in which each of the crew, and the shark, has a player of their own. */
export function PartyDialog({ offered, where, onClose }: Props): JSX.Element {
  const crew = offered.includes(partyCrew.value) ? partyCrew.value : (offered.at(-1) ?? "solo");
  const members = MEMBERS.slice(0, CREWS.indexOf(crew) + 1);
  const parts = [...members, "shark" as const];
  const playing = parts.some((part) => party.value[part] === "human");
  const friends = parts.filter((part) => party.value[part] === "friend").length;
  const needsServer = ALONE && friends > 0;
  const start = useOnce(() => {
    const seats = seatsFor(party.value, members, [rivalAt(CREW_SEAT), rivalAt(SHARK_SEAT)]);
    return startGame({ ...where, crew, ...seats, clock: clockFor(partyTable.value) });
  });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (playing) start();
  };
  const chooseCrew = (next: CrewName): void => {
    partyCrew.value = next;
  };
  return (
    <Dialog title="Who plays whom?" class="party" onClose={onClose}>
      <form onSubmit={onSubmit}>
        <div>
          <CrewPicker offered={offered} value={crew} onChange={chooseCrew} />
          {parts.map((part) => (
            <Casting key={part} part={part} />
          ))}
        </div>
        <div>
          {party.value.shark === "computer" && <RivalPicker seat={SHARK_SEAT} />}
          {members.every((id) => party.value[id] === "computer") && <RivalPicker seat={CREW_SEAT} />}
          <ClockPicker choice={partyTable} />
          {friends > 0 && !ALONE && <NameField />}
        </div>
        <footer>
          <p class="aside" role="status">
            {!playing && "Choose a part for yourself."}
            {playing &&
              needsServer &&
              "Friends need a Parlor with a server, and this one lives in your browser."}
            {playing && !needsServer && "The crew act in any order, and end each turn together."}
          </p>
          <Button
            look="primary"
            icon={friends > 0 ? "link" : "play"}
            disabled={!playing || needsServer}
            submit
          >
            {friends > 0 ? `Invite ${count(friends, "friend")}` : "Start"}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
