import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { ALONE } from "../../api/build";
import { SEATS } from "../../api/types";
import type { GameModule } from "../../contract/game-module";
import { Choices } from "../../kit/choices";
import { count } from "../../kit/words";
import { gameInfo } from "../catalog";
import { NameField } from "../name-field";
import { change, isSlow, type TableChoice } from "./choice";
import "./pickers.css";

interface Props {
  choice: Signal<TableChoice>;
}

export function AgainstPicker({ choice }: Props): JSX.Element {
  return (
    <>
      <Choices<TableChoice["against"]>
        legend="Who is at the table"
        hideLegend
        value={choice.value.against}
        onChange={(against) => change(choice, { against })}
        options={[
          { value: "computer", label: "Player vs Computer", content: "vs Computer" },
          { value: "screen", label: "Player vs Player", content: "vs Player" },
          { value: "friend", label: "A friend" },
        ]}
      />
      {choice.value.against === "screen" && <p class="aside">Two people take turns at this screen.</p>}
      {choice.value.against === "friend" && ALONE && (
        <p class="aside">
          A friend far away needs a Parlor with a server, and this one lives in your browser. For a friend
          beside you, choose “vs Player”. <a href="/club">More about servers</a>
        </p>
      )}
      {choice.value.against === "friend" && !ALONE && (
        <>
          <p class="aside">You get a link and a QR code to hand to your friend. Nobody needs an account.</p>
          <NameField />
        </>
      )}
    </>
  );
}

/** Hidden for two people at one screen, who choose for themselves. */
export function SidePicker<Board>({ choice, game }: Props & { game: GameModule<Board> }): JSX.Element | null {
  if (choice.value.against === "screen") return null;
  const sides = SEATS.map((seat) => {
    const label = gameInfo(game.name).seats[seat];
    const content = (
      <>
        <span class="side-emblem">
          <game.Emblem seat={seat} />
        </span>
        {label}
      </>
    );
    return { value: seat === 0 ? ("first" as const) : ("second" as const), label, content };
  });
  return (
    <Choices<TableChoice["side"]>
      legend="Your side"
      value={choice.value.side}
      onChange={(side) => change(choice, { side })}
      options={[...sides, { value: "either", label: "Either" }]}
    />
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A number that the form checks. Only a valid one is passed on. */
function NumberField({ label, value, min, max, onChange }: NumberProps): JSX.Element {
  return (
    <label>
      <span class="field-name">{label}</span>
      <input
        class="text-field"
        type="number"
        required
        step="any"
        min={min}
        max={max}
        defaultValue={value}
        onInput={({ currentTarget: field }) => field.validity.valid && onChange(field.valueAsNumber)}
      />
    </label>
  );
}

export function ClockPicker({ choice }: Props): JSX.Element {
  const { against, timed, minutes, increment, days } = choice.value;
  const pace = isSlow(choice.value) ? "slow" : timed ? "timed" : "unlimited";
  return (
    <>
      <Choices
        legend="Clock"
        value={pace}
        onChange={(value) => change(choice, { timed: value === "timed", days: value === "slow" ? 3 : 0 })}
        options={[
          { value: "unlimited", label: "Unlimited" },
          { value: "timed", label: "Timed" },
          ...(against === "friend" && !ALONE ? [{ value: "slow", label: "Slow" }] : []),
        ]}
      />
      {pace === "slow" && (
        <Choices
          legend="Time for each turn"
          value={days}
          onChange={(value) => change(choice, { days: value })}
          options={[1, 3, 7].map((value) => ({ value, label: count(value, "day") }))}
        />
      )}
      {pace === "timed" && (
        <div class="clock-fields">
          <NumberField
            label="Minutes each"
            value={minutes}
            min={0.05}
            max={1440}
            onChange={(value) => change(choice, { minutes: value })}
          />
          <NumberField
            label="Increment (s)"
            value={increment}
            min={0}
            max={600}
            onChange={(value) => change(choice, { increment: value })}
          />
        </div>
      )}
    </>
  );
}
