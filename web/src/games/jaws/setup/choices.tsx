import type { JSX } from "preact";
import type { Seat } from "../../../api/types";
import { Avatar } from "../../../kit/avatar";
import { Choices } from "../../../kit/choices";
import { play } from "../../../kit/sound/mixer";
import { opponentsFor } from "../../../shell/cast";
import { change } from "../../../shell/setup/choice";
import { PORTRAITS } from "../art/portraits";
import { Sprite } from "../art/sprite";
import { CREW_SEAT, rivalFor, SHARK_SEAT } from "../cast";
import { CREW_NAMES, CREWS, type CrewName } from "../editor/draft";
import { hunt, rivalAt } from "./hunt";

const CREW_BLURBS: Record<CrewName, string> = {
  solo: "Quint sails, saves swimmers and fires the barrels.",
  duo: "Hooper’s fast boat fetches barrels, and has a fish finder.",
  trio: "Brody, on land, closes beaches and keeps watch.",
};

export function CrewPicker({
  offered,
  value,
  onChange = (crew) => change(hunt, { crew }),
}: {
  offered: readonly CrewName[];
  value: CrewName;
  onChange?(crew: CrewName): void;
}): JSX.Element {
  const faces = Object.entries(PORTRAITS);
  const options = offered.map((crew) => ({
    value: crew,
    label: `${CREW_NAMES[crew]} (${crew})`,
    content: (
      <>
        <span class="crew-faces">
          {faces.slice(0, CREWS.indexOf(crew) + 1).map(([id, face]) => (
            <Sprite key={id} art={face} />
          ))}
        </span>
        {CREW_NAMES[crew]}
      </>
    ),
  }));
  return (
    <div class="crew-picker">
      <Choices legend="Crew" look="cards" options={options} value={value} onChange={onChange} />
      <p class="aside">{CREW_BLURBS[value]}</p>
    </div>
  );
}

/** How hard the computer plays in one seat. */
export function RivalPicker({ seat }: { seat: Seat }): JSX.Element {
  const chosen = rivalAt(seat);
  const choose = (player: string): void => {
    play(rivalFor(player, seat).say("calm"), { channel: "voices" });
    change(hunt, seat === CREW_SEAT ? { hunters: player } : { shark: player });
  };
  const rivals = opponentsFor("jaws", seat).map(({ name }) => ({ ...rivalFor(name, seat), player: name }));
  const options = rivals.map((rival) => ({
    value: rival.player,
    label: `${rival.difficulty}: ${rival.name}`,
    content: (
      <>
        <Avatar character={rival} mood={rival.player === chosen ? "gloating" : "calm"} />
        {rival.difficulty}
      </>
    ),
  }));
  const { name, blurb } = rivalFor(chosen, seat);
  return (
    <div class="rival-picker" data-seat={seat}>
      <Choices
        legend={seat === SHARK_SEAT ? "The shark you hunt" : "The crew who hunt you"}
        hideLegend
        look="cards"
        options={options}
        value={chosen}
        onChange={choose}
      />
      <p class="aside">
        <b>{name}.</b> {blurb}
      </p>
    </div>
  );
}
