import type { Place } from "../../../../kit/cells";
import type { Sound } from "../../../../kit/sound/synth";
import { BARREL, FIN } from "../../art/pieces";
import { EFFECTS } from "../../sound/effects";
import type { Board, JawsEvent } from "../../types.gen";
import { swimmerArt } from "../pieces";
import { offshore, storePlace, swimmerPlace } from "../places";
import { by, type Props, towards } from "../props";

export interface Setting {
  props: Props;
  /** The position after the move, which is what is drawn, and before it. */
  board: Board;
  before: Board;
  /** Cuts to a scene of the attack at some time, and returns how long that takes. */
  cutAway(at: number): number;
}

/** Where on the map an event happens, and the time at which it begins. */
export interface Cue {
  place: Place;
  at: number;
}

/** Acts out one event, and returns how long the next must wait. */
export type Act<Event = unknown> = (setting: Setting, cue: Cue & Event) => number;

export type Acts = { [Event in JawsEvent as Event["kind"]]?: Act<Event> };

export const STEP_MS = 300;
export const THROW_MS = 420;

export function swimmersAt(board: Board, cell: string): number {
  return board.beaches.find((beach) => beach.cell === cell)?.swimmers ?? 0;
}

export function travel(props: Props, piece: string, course: Place[], at: number, stepMs = STEP_MS): number {
  const end = course.at(-1) as Place;
  const duration = stepMs * (course.length - 1);
  props.move(piece, { transform: course.map((place) => towards(end, place)) }, at, duration);
  if (piece !== "brody") props.wake(course, at, duration);
  return duration;
}

export function stock({ props, board, before }: Setting, cell: string, from: Place, at: number): number {
  props.toss(BARREL, from, storePlace(board, cell), at, THROW_MS);
  if (before.docks.some((dock) => dock.cell === cell && dock.barrels === 0))
    props.reveal(`store ${cell}`, at + THROW_MS - 80);
  props.sound(EFFECTS.thud, at + THROW_MS);
  return THROW_MS;
}

export function middleOf({ map }: Board): Place {
  return { column: (map.width - 1) / 2, row: map.height / 2 };
}

/** Swimmers leave the water for the sand. */
export function runAshore(
  { props, board, before }: Setting,
  { to, count, at }: Cue & { to: string; count: number },
): void {
  for (let i = 0; i < count; i++) {
    const swimmer = swimmersAt(before, to) - 1 - i;
    const [spot, sand] = [swimmerPlace(board, to, swimmer), offshore(board, to, -1)];
    const keyframes = { opacity: [1, 1, 1, 0], transform: ["none", by(0, -0.25), towards(spot, sand)] };
    props.show(swimmerArt(to, swimmer), spot, keyframes, { delay: at + 70 * i, duration: 520 });
  }
}

export function finding(words: string, sound: Sound): Act {
  return ({ props }, { place, at }) => {
    props.shout(words, place, at);
    props.sound(sound, at);
    return 500;
  };
}

export function sighting(words: string): Act {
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
