import type { JSX } from "preact";
import { CREW_NAMES, CREWS, type CrewName, type Numbers } from "./draft";
import { USUAL_NUMBERS } from "./drawing";
import { WholeNumber } from "./fields";
import { amend, work } from "./work";

/** What each number is called, and how far its field goes. */
const FIELDS = [
  { key: "kills", label: "Kills to win", min: 1, max: 99 },
  { key: "rounds", label: "Rounds", min: 1, max: 99 },
  { key: "swimmers", label: "First swimmers", min: 0, max: 4 },
  { key: "barrels", label: "Quint’s barrels", min: 0, max: 9 },
  { key: "restock", label: "Restock every", min: 1, max: 99 },
  { key: "hooperActions", label: "Hooper’s actions", min: 1, max: 6 },
  { key: "brodyActions", label: "Brody’s actions", min: 1, max: 6 },
  { key: "shopBarrels", label: "Shop’s barrels", min: 0, max: 9 },
];

function CrewNumbers({ crew }: { crew: CrewName }): JSX.Element {
  const { crews } = work.value.draft;
  const numbers = crews[crew];
  const set = (next: Numbers | undefined, gesture?: string): void =>
    amend({ crews: { ...crews, [crew]: next } }, gesture);
  return (
    <fieldset class="crew-numbers">
      <legend>
        <label>
          <input
            type="checkbox"
            checked={!!numbers}
            onChange={() => set(numbers ? undefined : USUAL_NUMBERS[crew])}
          />
          {CREW_NAMES[crew]}
        </label>
      </legend>
      {FIELDS.map(({ key, ...field }) => {
        const value = numbers?.[key];
        return (
          value !== undefined && (
            <WholeNumber
              key={key}
              {...field}
              value={value}
              onChange={(typed) => set({ ...numbers, [key]: typed }, crew + key)}
            />
          )
        );
      })}
    </fieldset>
  );
}

/** Which crews the map offers, and on what terms. */
export function NumbersPage(): JSX.Element {
  return (
    <>
      {CREWS.map((crew) => (
        <CrewNumbers key={crew} crew={crew} />
      ))}
      <p class="aside">
        The shark needs so many kills within so many rounds. The first swimmers are on each beach at the
        start, and empty docks restock every so many rounds.
      </p>
    </>
  );
}
