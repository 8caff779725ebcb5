import type { GameEvent } from "../../../api/types";
import type { Place } from "../../../kit/cells";
import type { Sound } from "../../../kit/sound/synth";
import { ICONS } from "../art/icons";
import { BARREL, BITE, CLOSED_SIGN, FIN, FLOATING_BARREL, LIFEBUOY } from "../art/pieces";
import { CAMERA, POWER_ICONS, RIDDLE } from "../art/season";
import { locate } from "../compass";
import { EFFECTS, FANFARES } from "../sound/effects";
import type { Board } from "../types.gen";
import type { EventKind } from "./happenings";
import { swimmerArt } from "./pieces";
import { floatPlace, memberPlace, offshore, storePlace, swimmerPlace } from "./places";
import { by, type Props, towards } from "./props";
import { shifted } from "./terrain-map";

export interface Setting {
  props: Props;
  /** The position after the move, which is what is drawn, and before it. */
  board: Board;
  before: Board;
  /** Cuts to a scene of the attack at some time, and returns how long that takes. */
  cutAway(at: number): number;
}

/** An event, with its cell found, and the time at which it begins. */
interface Cue extends Required<GameEvent> {
  place: Place;
  at: number;
}

/** Acts out one event, and returns how long the next must wait. */
type Act = (setting: Setting, cue: Cue) => number;

const STEP_MS = 300;
const THROW_MS = 420;
const DUSK = 0.55;

function swimmersAt(board: Board, cell: string): number {
  return board.beaches.find((beach) => beach.cell === cell)?.swimmers ?? 0;
}

function travel(props: Props, piece: string, course: Place[], at: number, stepMs = STEP_MS): number {
  const end = course.at(-1) as Place;
  const duration = stepMs * (course.length - 1);
  props.move(piece, { transform: course.map((place) => towards(end, place)) }, at, duration);
  if (piece !== "brody") props.wake(course, at, duration);
  return duration;
}

function stock({ props, board, before }: Setting, cell: string, from: Place, at: number): number {
  props.toss(BARREL, from, storePlace(board, cell), at, THROW_MS);
  if (before.docks.some((dock) => dock.cell === cell && dock.barrels === 0))
    props.reveal(`store ${cell}`, at + THROW_MS - 80);
  props.sound(EFFECTS.thud, at + THROW_MS);
  return THROW_MS;
}

function middleOf({ map }: Board): Place {
  return { column: (map.width - 1) / 2, row: map.height / 2 };
}

/** Swimmers leave the water for the sand, from the first place that is now empty. */
function runAshore({ props, board }: Setting, { to, count, at }: Cue): void {
  for (let i = 0; i < count; i++) {
    const swimmer = swimmersAt(board, to) + i;
    const [spot, sand] = [swimmerPlace(board, to, swimmer), offshore(board, to, -1)];
    const keyframes = { opacity: [1, 1, 1, 0], transform: ["none", by(0, -0.25), towards(spot, sand)] };
    props.show(swimmerArt(to, swimmer), spot, keyframes, { delay: at + 70 * i, duration: 520 });
  }
}

function finding(words: string, sound: Sound): Act {
  return ({ props }, { place, at }) => {
    props.shout(words, place, at);
    props.sound(sound, at);
    return 500;
  };
}

function surface(props: Props, place: Place, at: number, duration: number): void {
  const transform = [
    by(0, 0.3, "scale(0.4)"),
    by(0, -0.2, "scale(1.25)"),
    by(0, -0.1, "scale(1.15)"),
    by(0, 0.3, "scale(0.4)"),
  ];
  props.show(BITE, place, { opacity: [0, 1, 1, 0], transform }, { delay: at, duration });
  props.splash(shifted(place, 0, 0.25), at + duration * 0.6);
}

function sighting(words: string): Act {
  return (setting, cue) => {
    const transform = [by(-0.4, 0.3), by(-0.1, 0.2), by(0.1, 0.2), by(0.4, 0.3)];
    setting.props.show(
      FIN,
      cue.place,
      { opacity: [0, 1, 1, 0], transform },
      { delay: cue.at, duration: 600 },
    );
    return finding(words, EFFECTS.alarm)(setting, cue);
  };
}

/** A cue about several cells takes place over the middle one. */
function overhead(cue: Cue): Cue {
  return { ...cue, place: locate(cue.cells[Math.floor(cue.cells.length / 2)] ?? "a1") };
}

const NEWS: Record<string, Act> = {
  news: ({ props }, { at }) => {
    props.sound(EFFECTS.paper, at);
    return 250;
  },
  twist: ({ props, board }, { piece, at }) => {
    props.move("happening", { opacity: [0, 1] }, at, 600);
    props.shout(board.event?.title ?? "", middleOf(board), at, 1300);
    props.sound(FANFARES[piece as EventKind], at);
    return 700;
  },
  reopened: finding("Open", EFFECTS.paddle),
  floated: ({ props, board }, { to, place, at }) => {
    props.reveal(`float ${to}`, at);
    props.splash(floatPlace(board, to), at);
    props.ripples(place, at, 1.5);
    return 250;
  },
  arrived: ({ props, board }, { to, count, at }) => {
    for (let i = swimmersAt(board, to) - count; i < swimmersAt(board, to); i++) {
      const [spot, sand] = [swimmerPlace(board, to, i), offshore(board, to, -0.6)];
      const leap = shifted(offshore(board, to, -0.3), 0, -0.35);
      const transform = [towards(spot, sand), towards(spot, leap), "none"];
      props.move(`swimmer ${to} ${i}`, { opacity: [0, 1, 1], transform }, at + 50 * i, 420);
    }
    props.sound(EFFECTS.paddle, at + 350);
    return 110;
  },
  restocked: (setting, { to, at }) => stock(setting, to, offshore(setting.board, to, -1.5), at) / 2,
};

const SHARK: Record<string, Act> = {
  hid: ({ props }, { place, at }) => {
    props.reveal("shark", at);
    props.ripples(place, at, 1.5);
    props.sound(EFFECTS.swish, at);
    return 300;
  },
  swam: ({ props }, { piece, from, cells, at }) => {
    if (cells.length === 0) props.ripples(locate(from), at, 3);
    const duration = travel(props, "shark", [from, ...cells].map(locate), at, piece === "dash" ? STEP_MS / 2 : STEP_MS);
    if (piece === "dive") props.move("shark", { opacity: [1, 0.3, 0.3, 0.3, 1] }, at, duration);
    props.move("leg", { opacity: [0, 0, 1] }, at, duration);
    props.sound(EFFECTS.swish, at);
    return Math.max(duration - STEP_MS, STEP_MS);
  },
  power: ({ props, board }, { piece, at }) => {
    const power = board.powers.find(({ id }) => id === piece);
    const transform = ["scale(0.5)", "scale(2.4)", "scale(2)", "scale(2)", "scale(2.6)"];
    const above = shifted(middleOf(board), 0, -1.5);
    props.show(power ? POWER_ICONS[power.id] : RIDDLE, above, { opacity: [0, 1, 1, 1, 0], transform }, { delay: at, duration: 1100 });
    props.shout(`${power?.name ?? "A power"}!`, middleOf(board), at, 1100);
    props.sound(EFFECTS.power, at);
    return 900;
  },
  fled: (setting, cue) => {
    runAshore(setting, cue);
    return finding("Panic!", EFFECTS.scream)(setting, cue);
  },
  spotted: (setting, cue) => finding("Spotted!", EFFECTS.alarm)(setting, overhead(cue)),
  unspotted: (setting, cue) => finding("No sign", EFFECTS.nothing)(setting, overhead(cue)),
  filmed: (setting, cue) => {
    setting.props.show(CAMERA, shifted(cue.place, -0.6, 0), { opacity: [0, 1, 1, 0] }, { delay: cue.at, duration: 700 });
    return sighting("On camera!")(setting, cue);
  },
  report: ({ props, board, cutAway }, { count, at }) => {
    // Whoever watched the swim has no need of suspense.
    const suspense = board.shark ? 0 : 650;
    if (suspense > 0) props.sound(EFFECTS.heartbeat, at);
    return suspense + (count > 0 ? cutAway(at + suspense) : 0);
  },
  ate: ({ props, board }, { to, place, count, at }) => {
    for (let i = swimmersAt(board, to); i < swimmersAt(board, to) + count; i++) {
      const transform = ["none", by(0, -0.25, "rotate(-20deg)"), by(0, 0.2, "scale(0.3)")];
      props.show(
        swimmerArt(to, i),
        swimmerPlace(board, to, i),
        { opacity: [1, 1, 0], transform },
        { delay: at, duration: 380 },
      );
    }
    surface(props, place, at, 600);
    props.reveal(`toll ${to}`, at + 400);
    props.reveal(`flag ${to}`, at + 600);
    props.sound(EFFECTS.chomp, at + 120);
    return 600;
  },
  triggered: ({ props, board }, { to, at }) => {
    const dunked = by(0, 0.14, "scale(0.8, 0.5)");
    props.move(`float ${to}`, { transform: ["none", dunked, by(0, -0.2), dunked, "none"] }, at, 560);
    void props.stage.animate(
      props.part(`float ${to}`)?.querySelector(".alarm"),
      { opacity: [0, 1] },
      { delay: at, duration: 200 },
    );
    props.ripples(floatPlace(board, to), at, 1.6);
    props.sound(EFFECTS.bell, at);
    return 480;
  },
};

const CREW: Record<string, Act> = {
  moved: ({ props, board, before }, { piece, cells, at }) => {
    props.sound(
      piece === "brody" ? EFFECTS.footsteps : piece === "quint" ? EFFECTS.chug : EFFECTS.outboard,
      at,
    );
    return travel(
      props,
      piece,
      [memberPlace(before, piece), ...cells.slice(0, -1).map(locate), memberPlace(board, piece)],
      at,
    );
  },
  saved: ({ props, board }, { to, place, at }) => {
    const swimmer = swimmersAt(board, to);
    const spot = swimmerPlace(board, to, swimmer);
    props.toss(LIFEBUOY, place, spot, at, 240);
    props.toss(swimmerArt(to, swimmer), spot, offshore(board, to, -0.7), at + 200, THROW_MS, 360);
    props.shout("Saved!", place, at);
    props.sound(EFFECTS.saved, at);
    return 600;
  },
  collected: ({ props, board }, { to, place, at }) => {
    props.toss(BARREL, storePlace(board, to), place, at, THROW_MS);
    props.sound(EFFECTS.gained, at);
    return THROW_MS;
  },
  picked_up: ({ props, before }, { to, place, at }) => {
    props.splash(floatPlace(before, to), at);
    props.toss(FLOATING_BARREL, floatPlace(before, to), place, at, THROW_MS);
    props.sound(EFFECTS.winch, at);
    return THROW_MS;
  },
  gave: ({ props, board }, { count, at }) => {
    for (let i = 0; i < count; i++) {
      props.toss(
        BARREL,
        memberPlace(board, "hooper"),
        memberPlace(board, "quint"),
        at + 90 * i,
        THROW_MS,
        360,
      );
    }
    props.sound(EFFECTS.gained, at);
    return THROW_MS;
  },
  dropped: (setting, { from, to, at }) => stock(setting, to, locate(from), at),
  closed: ({ props, board }, { from, to, cells: [reopened], at }) => {
    props.toss(CLOSED_SIGN, locate(from), offshore(board, to, -0.1), at, THROW_MS);
    props.reveal(`sign ${to}`, at + THROW_MS - 80);
    if (reopened) props.shout("Open", locate(reopened), at);
    props.sound(EFFECTS.whistle, at);
    return THROW_MS;
  },
  evacuated: (setting, cue) => {
    runAshore(setting, cue);
    return finding("Saved!", EFFECTS.saved)(setting, cue);
  },
  fired: ({ props }, { from, place, at }) => {
    props.move("quint", { transform: ["none", "rotate(-9deg)", "rotate(4deg)", "none"] }, at, 380);
    props.toss(BARREL, locate(from), place, at, 520, 540);
    props.sound(EFFECTS.harpoon, at);
    return 520;
  },
  missed: (setting, cue) => {
    const { props, before } = setting;
    if (!before.floating.some(({ cell }) => cell === cue.to)) props.reveal(`float ${cue.to}`, cue.at);
    props.splash(cue.place, cue.at);
    return finding("Miss", EFFECTS.splash)(setting, cue);
  },
  tagged: (setting, cue) => {
    const { props } = setting;
    const thrash = [0, -25, 25, -25, 25, 0].map((turn, i) =>
      by(0, i % 5 === 0 ? 0.2 : -0.25, `rotate(${turn}deg) scale(1.4)`),
    );
    props.show(
      BITE,
      cue.place,
      { opacity: [0, 1, 1, 1, 1, 0], transform: thrash },
      { delay: cue.at, duration: 900 },
    );
    props.ripples(cue.place, cue.at, 3);
    return finding("Tagged!", EFFECTS.tagged)(setting, { ...cue, place: shifted(cue.place, 0, -0.4) });
  },
  pinged: ({ props }, { place, at }) => {
    props.ripples(place, at, 3);
    props.sound(EFFECTS.ping, at);
    return 560;
  },
  looked: ({ props }, { from, place, at }) => {
    const there = towards(locate(from), place);
    props.show(
      ICONS.look,
      locate(from),
      { opacity: [0, 1, 1, 0], transform: ["none", there, there, there] },
      { delay: at, duration: 600 },
    );
    return 450;
  },
  here: sighting("Right here!"),
  seen: sighting("A fin!"),
  near: finding("Near!", EFFECTS.alarm),
  far: finding("Far", EFFECTS.nothing),
  clear: finding("Clear", EFFECTS.nothing),
};

const ACTS = { ...NEWS, ...SHARK, ...CREW };

/** Acts out a move's events on the map, one after another. */
export function actOut(setting: Setting, events: readonly GameEvent[]): void {
  const { props, board } = setting;
  let at = 0;
  for (const event of events) {
    const cue = {
      piece: "",
      from: "",
      to: "",
      cells: [],
      count: 0,
      ...event,
      place: locate(event.to ?? "a1"),
      at,
    };
    at += ACTS[event.kind]?.(setting, cue) ?? 0;
  }
  const happened = (kind: string): boolean => events.some((event) => event.kind === kind);
  // The aid and the marked cells would give the answer away before it is told.
  if (["report", "fired", "pinged", "looked"].some(happened))
    props.move("clues", { opacity: [0, 1] }, at, 250);
  if (happened("report") && !board.shark) {
    props.move("dusk", { opacity: [DUSK, 0] }, at, 400);
    if (events.length === 1)
      props.shout("All quiet…", middleOf(board), 250);
  }
}
