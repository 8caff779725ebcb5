import type { ComponentChildren, JSX } from "preact";
import { show } from "../api/games";
import { listLayouts } from "../api/layouts";
import type { Control } from "../api/lobby";
import { explain, isPassing } from "../api/request";
import type { LayoutEntry } from "../api/types";
import { Button } from "../kit/button";
import { Choices } from "../kit/choices";
import { useLoaded } from "../kit/loading";
import { preference } from "../kit/preferences";
import { capitalised, count } from "../kit/words";
import { useBoxes } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";
import { Miniature } from "../shell/miniature";
import { change } from "../shell/setup/choice";
import { useAttempt } from "./attempt";
import { clockInWords } from "./terms";
import "./terms-fields.css";

const USUAL_CLOCK: Control = { seconds: 600, increment: 5 };

/** A challenge can offer this too. A tournament cannot, since its rounds must end. */
export const NO_CLOCK = undefined;

const CLOCKS: readonly Control[] = [
  { seconds: 180, increment: 2 },
  USUAL_CLOCK,
  { seconds: 1200, increment: 10 },
  ...([1, 3, 7] as const).map((days) => ({ seconds: 0, increment: 0, days })),
];

/** The terms last chosen. A board or a variant that the game lacks gives way to its usual one. */
const chosen = preference("terms", { game: "", board: "", variant: "", clock: "", rated: true });

/** What members agree to play. */
interface Terms<Clock = Control | undefined> {
  /** Unset until the game's boards have loaded. */
  ready: boolean;
  game: string;
  rated: boolean;
  boards: readonly LayoutEntry[];
  layout?: LayoutEntry;
  variant?: string;
  /** Those on offer. */
  clocks: readonly Clock[];
  clock: Clock;
}

/** The terms as they stand in TermsFields. A rated game is played on a board that comes with Parlor. */
export function useTerms<Extra extends typeof NO_CLOCK = never>(...extra: Extra[]): Terms<Control | Extra> {
  const boxes = useBoxes();
  const choice = chosen.value;
  const game = (boxes.find(({ name }) => name === choice.game) ?? boxes[0])?.name ?? "";
  const { featured, variants = [] } = gameInfo(game);
  const loaded = useLoaded(
    async () => ({ game, all: await listLayouts(game).catch(() => []) }),
    [game],
  ).value;
  const ready = loaded?.game === game;
  const boards = ready ? loaded.all.filter(({ source }) => !choice.rated || source === "shipped") : [];
  const named = (wanted?: string): LayoutEntry | undefined => boards.find(({ name }) => name === wanted);
  const clocks = [...extra, ...CLOCKS];
  const [clock] = [...clocks.filter((each) => clockInWords(each) === choice.clock), USUAL_CLOCK];
  return {
    ready,
    game,
    rated: choice.rated,
    boards,
    layout: named(choice.board) ?? named(featured) ?? boards[0],
    variant: variants.find((name) => name === choice.variant) ?? variants[0],
    clocks,
    clock,
  };
}

function BoardFields({ ready, game, boards, layout, variant }: Terms): JSX.Element {
  const { variants = [] } = gameInfo(game);
  const { value: preview, error } = useLoaded(
    async (signal) =>
      ready ? { game, view: (await show({ game, layout, variant, seat: 0 }, signal)).start } : undefined,
    [ready, game, layout?.data, variant],
  );
  return (
    <div class="terms-board">
      <Miniature key={game} game={game} view={preview?.game === game ? preview.view : undefined} />
      <div>
        <label>
          <span class="field-name">Board</span>
          <select
            class="text-field"
            disabled={boards.length < 2}
            value={layout?.name}
            onChange={(event) => change(chosen, { board: event.currentTarget.value })}
          >
            {boards.length === 0 && <option>The usual one</option>}
            {boards.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {variants.length > 0 && (
          <Choices
            legend="Variant"
            hideLegend
            value={variant}
            onChange={(variant) => change(chosen, { variant })}
            options={variants.map((name) => ({ value: name, label: capitalised(name) }))}
          />
        )}
        {error !== undefined && !isPassing(error) && <p class="refusal">{explain(error)}</p>}
      </div>
    </div>
  );
}

function ClockCard({ clock }: { clock?: Control }): JSX.Element {
  const [time, note] = !clock
    ? ["None", "no hurry"]
    : clock.days
      ? [count(clock.days, "day"), "a move"]
      : [`${(clock.seconds ?? 0) / 60} min`, `+${clock.increment} s/move`];
  return (
    <>
      {time}
      <small>{note}</small>
    </>
  );
}

/** Chooses a game, its board and its clock, and whether it is rated. Any children come before that last. */
export function TermsFields({
  terms,
  children,
}: {
  terms: Terms;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="terms-fields">
      <Choices
        legend="Game"
        hideLegend
        value={terms.game}
        onChange={(game) => change(chosen, { game })}
        options={useBoxes().map(({ name }) => ({ value: name, label: gameInfo(name).title }))}
      />
      <BoardFields {...terms} />
      <Choices
        legend="Clock"
        look="cards"
        value={clockInWords(terms.clock)}
        onChange={(clock) => change(chosen, { clock })}
        options={terms.clocks.map((clock) => ({
          value: clockInWords(clock),
          label: capitalised(clockInWords(clock)),
          content: <ClockCard clock={clock} />,
        }))}
      />
      {children}
      <Choices
        legend="For a rating"
        hideLegend
        value={terms.rated}
        onChange={(rated) => change(chosen, { rated })}
        options={[
          { value: true, label: "Rated" },
          { value: false, label: "Casual" },
        ]}
      />
    </div>
  );
}

interface SendProps {
  terms: Terms;
  onSend(): Promise<void>;
  children: ComponentChildren;
}

/** The button under the fields, and why the terms were refused. */
export function SendTerms({ terms, onSend, children }: SendProps): JSX.Element {
  const { refusal, submit } = useAttempt(onSend);
  return (
    <>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Button look="primary" disabled={!terms.ready} onClick={submit}>
        {children}
      </Button>
    </>
  );
}
