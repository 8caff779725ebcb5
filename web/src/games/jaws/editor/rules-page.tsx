import type { JSX } from "preact";
import { POWER_ICONS } from "../art/season";
import { Sprite } from "../art/sprite";
import type { Power } from "../types.gen";
import { CREW_NAMES, CREWS, type CrewName, type Numbers, type Rules } from "./draft";
import { toggled, USUAL_NUMBERS } from "./drawing";
import { Tick, WholeNumber } from "./fields";
import { editor } from "./work";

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
  const { crews } = editor.draft;
  const numbers = crews[crew];
  const set = (next: Numbers | undefined, gesture?: string): void =>
    editor.change({ crews: { ...crews, [crew]: next } }, gesture);
  return (
    <fieldset class="crew-numbers">
      <legend>
        <Tick checked={!!numbers} onChange={(offered) => set(offered ? USUAL_NUMBERS[crew] : undefined)}>
          <b>{CREW_NAMES[crew]}</b>
        </Tick>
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

function OwnRules({ powers }: { powers: readonly Power[] }): JSX.Element {
  const { rules = {} } = editor.draft;
  const set = (changes: Rules, gesture?: string): void =>
    editor.change({ rules: { ...rules, ...changes } }, gesture);
  return (
    <fieldset class="own-rules">
      <legend class="unseen">The map’s own rules</legend>
      <WholeNumber
        label="Rounds of panic after an attack"
        value={rules.panic ?? 0}
        min={0}
        max={9}
        onChange={(panic) => set({ panic }, "panic")}
      />
      <Tick checked={rules.quintSteps === 2} onChange={(fast) => set({ quintSteps: fast ? 2 : 1 })}>
        Quint moves two steps, as Hooper does
      </Tick>
      <Tick checked={!!rules.evacuate} onChange={(evacuate) => set({ evacuate })}>
        Brody may close a busy beach, saving its swimmers
      </Tick>
      <Tick checked={!!rules.binoculars} onChange={(binoculars) => set({ binoculars })}>
        Brody’s binoculars see a shark near the beach
      </Tick>
      {powers.map(({ id, name, text }) => (
        <Tick
          key={id}
          checked={!!rules.powers?.includes(id)}
          onChange={() => set({ powers: toggled<string>(id, rules.powers) })}
        >
          <Sprite art={POWER_ICONS[id]} />
          <span>
            <b>{name}.</b> {text}
          </span>
        </Tick>
      ))}
    </fieldset>
  );
}

/** The map's own rules, the crews that it offers, and on what terms. */
export function RulesPage({ powers }: { powers: readonly Power[] }): JSX.Element {
  return (
    <>
      <OwnRules powers={powers} />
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
