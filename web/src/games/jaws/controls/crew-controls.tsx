import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../../../api/types";
import { useKeys } from "../../../kit/keys";
import type { BoardProps } from "../../../kit/scene";
import { count } from "../../../kit/words";
import { ICONS } from "../art/icons";
import { BARREL } from "../art/pieces";
import { PORTRAITS } from "../art/portraits";
import { Sprite } from "../art/sprite";
import { type Direction, isDirection } from "../compass";
import { type Crewmate, type Crewmates, SharedCrew } from "../crewmates";
import type { Board, Member } from "../types.gen";
import { type Key, Keypad } from "./keypad";
import { choicesFor, type MemberId, origin, type Plan, pickCell, press, type Verb } from "./orders";
import { usePlanner, type Wiring, wire } from "./planner";

type Action = Exclude<Verb, Direction>;

const ACTIONS: Record<Action, Pick<Key, "name" | "brief" | "shortcut" | "help">> = {
  speed: { name: "Two steps", brief: "Two", shortcut: "Z", help: "Move two steps for one action." },
  save: { name: "Save swimmer", shortcut: "V", help: "Pull one swimmer out of the water." },
  collect: { name: "Collect barrel", shortcut: "C", help: "Take one barrel from here." },
  pickup: { name: "Pick up", brief: "Pick up", shortcut: "K", help: "Take a floating barrel back on board." },
  fire: { name: "Fire", shortcut: "F", help: "Once a round, shoot a barrel at this cell or the next." },
  give: { name: "Give barrels", shortcut: "G", help: "Hand every barrel to Quint." },
  ping: { name: "Ping", shortcut: "I", help: "Once a round, learn if the shark is here, near or far." },
  close: { name: "Close beach", shortcut: "X", help: "Keep swimmers off the beach beside him." },
  look: { name: "Look", shortcut: "L", help: "Once a round, look for the shark from the beach beside him." },
  drop: { name: "Drop barrel", shortcut: "D", help: "Leave the barrel on the dock beside him." },
};

const READY = {
  name: "Ready",
  icon: ICONS.ready,
  help: "The shark swims when all the crew are ready. To act again takes it back.",
};

function pointKey(crew?: Crewmates): Key[] {
  if (!crew?.pointing) return [];
  const { armed } = crew.pointing;
  const act = (): void => {
    armed.value = !armed.value;
  };
  const help = "Show the crew a cell, as a right click does. The shark never sees it.";
  return [{ name: "Point", shortcut: "O", icon: ICONS.point, help, pressed: armed.value, act }];
}

function HandPlayer({ id, name, standing }: Crewmate & { id: MemberId }): JSX.Element {
  return (
    <span class={`hand-player crew-${id}`} data-standing={standing}>
      <span class="player-tag">{name}</span>
      {standing === "ready" && <Sprite art={ICONS.ready} />}
      {standing && <span class={standing === "away" ? "hand-away" : "unseen"}> {standing}</span>}
    </span>
  );
}

export function Hand({ member }: { member: Member }): JSX.Element {
  const player = useContext(SharedCrew)?.players.get(member.id);
  return (
    <>
      <span class="unseen">{describeHand(member)}</span>
      {player && <HandPlayer id={member.id} {...player} />}
      <Sprite art={PORTRAITS[member.id]} class="hand-face" />
      <b class="hand-name" aria-hidden="true">
        {member.name}
      </b>
      <span class="hand-actions">
        {Array.from({ length: member.actions }, (_, i) => (
          <i key={i} class={i < member.actions_left ? "left" : undefined} />
        ))}
      </span>
      <span class={member.barrels > 0 ? "hand-barrels" : "hand-barrels none"} aria-hidden="true">
        <Sprite art={BARREL} />
        {member.barrels}
      </span>
    </>
  );
}

function describeHand({ name, actions_left: left, barrels }: Member): string {
  return `${name}: ${count(left, "action")} left, ${count(barrels, "barrel")}`;
}

function prompt({ board, outcome }: View<Board>, plan: Plan, mine: boolean, crew?: Crewmates): string {
  const member = board.members.find(({ id }) => id === plan.member);
  if (outcome) return "The hunt is over.";
  if (crew?.pointing?.armed.value) return "Pick a cell to show the crew.";
  if (board.phase !== "crew" || !member) return "The shark is on the move…";
  if (!mine) return "The crew are hunting.";
  if (plan.aim === "speed") return "Pick both steps, or where to end up.";
  if (plan.aim) return "Pick a target on the map, or a direction.";
  if (crew?.ready)
    return crew.awaited
      ? `You are ready. Waiting for ${crew.awaited}.`
      : "The computer is finishing the turn.";
  if (board.members.every((each) => each.actions_left === 0))
    return `No actions are left: ${crew ? "say you are ready" : "end your turn"}.`;
  return `${member.name} has ${count(member.actions_left, "action")} left.`;
}

/** The crew's portraits and buttons. With a map under one SharedPlanner, firing shows its targets there. */
export function CrewControls({ scene, input }: BoardProps<Board>): JSX.Element {
  const planner = usePlanner();
  const crewInput = input?.view.board.phase === "crew" ? input : undefined;
  const crew = useContext(SharedCrew);
  const { members } = (crewInput ?? scene).view.board;
  const board = planner.own((crewInput ?? scene).view.board);
  const plan = planner.plan(board);
  const wireVerb = (verb: Verb): Wiring =>
    wire(planner, crewInput, press(board, plan, verb), choicesFor(board, plan.member, verb).why);
  const choose = (member: MemberId): void => planner.change(board, { member, steps: [] });
  const mine = (id: MemberId): boolean => crew?.mine?.includes(id) ?? true;
  const numbers = Object.fromEntries(
    members.flatMap(({ id }, i) => (mine(id) ? [[i + 1, () => choose(id)]] : [])),
  );
  const here = wire(planner, crewInput, pickCell(board, plan, origin(board, plan)));
  useKeys({ ...numbers, ...(plan.aim && { Escape: () => choose(plan.member), ".": () => here.act() }) });

  const verbs = board.actions.flatMap(({ member, name }) =>
    member === plan.member && !isDirection(name) ? [name] : [],
  );
  const fast = board.members.some(({ id, steps }) => id === plan.member && steps > 1);
  const actions = [...(fast ? (["speed"] as const) : []), ...verbs].map(
    (verb): Key => ({
      ...ACTIONS[verb],
      icon: ICONS[verb],
      pressed: plan.aim === verb || undefined,
      ...wireVerb(verb),
    }),
  );
  const end: Key = {
    name: "End turn",
    shortcut: "T",
    icon: ICONS.end,
    help: "Let the shark swim. Unused actions are lost.",
    final: true,
    urged: crewInput && !crew?.ready && board.members.every((member) => member.actions_left === 0),
    ...wire(planner, crewInput, { move: "end" }),
    ...(crew?.mine && { ...READY, pressed: crew.ready }),
  };
  return (
    <Keypad
      prompt={prompt({ ...scene.view, board: planner.own(scene.view.board) }, plan, !!crewInput, crew)}
      steer={wireVerb}
      actions={[...actions, ...pointKey(crew), end]}
      live={!!crewInput}
    >
      {members.map((member, i) =>
        !mine(member.id) ? (
          <div key={member.id} class="hand" title={describeHand(member)}>
            <Hand member={member} />
          </div>
        ) : (
          <button
            key={member.id}
            type="button"
            class="hand"
            aria-pressed={member.id === plan.member}
            aria-keyshortcuts={`${i + 1}`}
            title={`${describeHand(member)} (${i + 1})`}
            onClick={() => choose(member.id)}
          >
            <Hand member={member} />
          </button>
        ),
      )}
    </Keypad>
  );
}
