import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../../kit/keys";
import { announce } from "../../../kit/notices";
import { ICONS } from "../art/icons";
import type { Picture } from "../art/picture";
import { Sprite } from "../art/sprite";
import { DIRECTIONS, type Direction } from "../compass";
import type { Wiring } from "./planner";
import "./keypad.css";

/** One of the buttons that make a move. */
export interface Key extends Wiring {
  name: string;
  /** Its name on a narrow screen, if not the first word. */
  brief?: string;
  icon: Picture;
  shortcut: string;
  /** What it does. */
  help: string;
  pressed?: boolean;
  /** It is the obvious thing to do next. */
  urged?: boolean;
  /** It ends the turn. The next may come at once, so a double click counts once. */
  final?: boolean;
}

/** A prompt that stands only while a move is on its way is not worth reading out. */
const SETTLED_MS = 300;
const BEARINGS = { n: "north", e: "east", s: "south", w: "west" };
const ARROWS = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

interface Props {
  /** What to do next, in a sentence. */
  prompt: string;
  steer(direction: Direction): Wiring;
  actions: readonly Key[];
  /** Whether the keyboard works it. */
  live: boolean;
  /** Who is acting. */
  children: ComponentChildren;
}

/** A compass and a row of actions, each with a key, under a line that explains them. */
export function Keypad({ prompt, steer, actions, live, children }: Props): JSX.Element {
  const [pointed, setPointed] = useState<string>();
  // A mouse left on a button must not hide what the keyboard has just done.
  useEffect(() => setPointed(undefined), [prompt]);
  useEffect(() => {
    if (!live) return;
    const timer = setTimeout(announce, SETTLED_MS, prompt);
    return () => clearTimeout(timer);
  }, [prompt, live]);
  const compass = DIRECTIONS.map((direction): Key => {
    const name = direction.toUpperCase();
    return {
      name,
      shortcut: name,
      icon: ICONS[direction],
      help: `One step ${BEARINGS[direction]}.`,
      ...steer(direction),
    };
  });
  const keys = [...compass, ...actions];
  const shortcuts = [
    ...keys.map((key) => [key.shortcut.toLowerCase(), () => key.act()]),
    ...DIRECTIONS.map((direction) => [ARROWS[direction], () => steer(direction).act()]),
  ];
  useKeys(live ? Object.fromEntries(shortcuts) : {});

  const draw = (key: Key): JSX.Element => (
    <button
      key={key.name}
      type="button"
      class={key.urged ? "hunt-key urged" : "hunt-key"}
      aria-label={key.name}
      aria-disabled={key.why !== undefined}
      aria-pressed={key.pressed}
      aria-keyshortcuts={key.shortcut}
      title={key.why ?? key.help}
      onClick={({ currentTarget, detail }) => {
        setPointed(undefined);
        if (!key.final || detail < 2) key.act(currentTarget);
      }}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(key.name)}
      onPointerLeave={() => setPointed(undefined)}
    >
      <Sprite art={key.icon} />
      <span class="when-roomy">{key.name}</span>
      <span class="when-tight">{key.brief ?? key.name.split(" ")[0]}</span>
    </button>
  );
  const explained = keys.find((key) => key.name === pointed);
  return (
    <div class="keypad">
      <div class="keypad-hands">{children}</div>
      <p class="keypad-prompt">
        {explained ? (explained.why ?? explained.help) : prompt}{" "}
        {explained && !explained.why && <kbd>{explained.shortcut}</kbd>}
      </p>
      <div class="keypad-compass">{compass.map(draw)}</div>
      <div class="keypad-actions">{actions.map(draw)}</div>
    </div>
  );
}
