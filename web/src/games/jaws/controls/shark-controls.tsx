import type { JSX } from "preact";
import type { View } from "../../../api/types";
import { useKeys } from "../../../kit/keys";
import type { BoardProps } from "../../../kit/scene";
import { count } from "../../../kit/words";
import { ICONS } from "../art/icons";
import { FIN } from "../art/pieces";
import { POWER_ICONS } from "../art/season";
import type { Board, Swim } from "../types.gen";
import { Hand } from "./crew-controls";
import { type Key, Keypad } from "./keypad";
import { type Order, origin, type Plan, plottedSwim, steer, swimsOf, togglePower } from "./orders";
import { usePlanner, type Wiring, wire } from "./planner";

/** What a swim would bring, and what it would give away. */
function forecast({ kills, barrels, cover }: Swim): string {
  const meal = `You will eat ${kills.length > 0 ? kills.length : "nobody"}`;
  const alarm = barrels.length > 0 ? `, set off ${count(barrels.length, "barrel")}` : "";
  return `${meal}${alarm} and ${cover > 1 ? `hide among ${cover} cells` : "give your cell away"}.`;
}

function prompt({ board, outcome }: View<Board>, plan: Plan, mine: boolean): string {
  if (outcome) return "The hunt is over.";
  if (!mine) return "Lie low: the crew are hunting you.";
  if (board.phase === "start") return "Pick any plain water to hide in.";
  const swim = plottedSwim(board, plan);
  if (swim) return forecast(swim);
  const power = board.powers.find(({ id }) => id === plan.power);
  if (power && plan.steps.length === 0) return power.text;
  const steps = swimsOf(board, plan)[0]?.path?.length;
  return `Plot your ${power?.name.toLowerCase() ?? "swim"}: step ${plan.steps.length + 1} of ${steps}, from ${plan.steps.at(-1) ?? origin(board, plan)}.`;
}

/** The shark's buttons, which plot a swim step by step, beside what the crew hold. */
export function SharkControls({ scene, input }: BoardProps<Board>): JSX.Element {
  const planner = usePlanner();
  const sharkInput = input?.view.board.phase === "crew" ? undefined : input;
  const { board } = (sharkInput ?? scene).view;
  const plan = planner.plan(board);
  const swim = plottedSwim(board, plan);
  // The crew's moves are still being shown when the shark may already answer them.
  const watching = scene.view.board.phase === "crew" && plan.steps.length === 0 && !plan.power;
  const wired = (order: Order): Wiring => wire(planner, sharkInput, order);
  const powers = board.powers.map(
    ({ id, name, text }, i): Key => ({
      name,
      brief: name,
      shortcut: `${i + 1}`,
      icon: POWER_ICONS[id],
      help: text,
      pressed: plan.power === id,
      ...wired(togglePower(board, plan, id)),
    }),
  );
  const back: Key = {
    name: "Step back",
    brief: "Back",
    shortcut: "B",
    icon: ICONS.back,
    help: "Take the last step off the plan.",
    ...wired(
      plan.steps.length > 0
        ? { plan: { ...plan, steps: plan.steps.slice(0, -1) } }
        : { why: "No step is plotted." },
    ),
  };
  const go: Key = {
    name: "Swim",
    shortcut: "T",
    icon: FIN,
    help: "Make the swim that you have plotted.",
    final: true,
    urged: swim !== undefined,
    ...wired(swim ? { move: swim.move } : { why: "Plot every step first." }),
  };
  useKeys(
    plan.steps.length > 0 || plan.power
      ? {
          Backspace: () => back.act(),
          Escape: () => planner.change(board, { member: plan.member, steps: [] }),
        }
      : {},
  );
  return (
    <Keypad
      prompt={prompt((sharkInput ?? scene).view, plan, !!sharkInput && !watching)}
      steer={(direction) => wired(steer(board, plan, direction))}
      actions={[...powers, back, go]}
      live={!!sharkInput}
    >
      {scene.view.board.members.map((member) => (
        <div key={member.id} class="hand">
          <Hand member={member} />
        </div>
      ))}
    </Keypad>
  );
}
