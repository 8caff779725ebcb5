import type { Place } from "../../../../kit/cells";
import { BITE } from "../../art/pieces";
import { CAMERA, POWER_ICONS, RIDDLE } from "../../art/season";
import { locate } from "../../compass";
import { EFFECTS } from "../../sound/effects";
import { swimmerArt } from "../pieces";
import { floatPlace, swimmerPlace } from "../places";
import { by, type Props } from "../props";
import { shifted } from "../terrain-map";
import {
  type Acts,
  type Cue,
  finding,
  middleOf,
  runAshore,
  STEP_MS,
  sighting,
  swimmersAt,
  travel,
} from "./acts";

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

/** A cue about several cells takes place over the middle one. */
function overhead(cue: Cue & { cells: string[] }): Cue {
  return { ...cue, place: locate(cue.cells[Math.floor(cue.cells.length / 2)] ?? "a1") };
}

export const SHARK: Acts = {
  hid: ({ props }, { place, at }) => {
    props.reveal("shark", at);
    props.ripples(place, at, 1.5);
    props.sound(EFFECTS.swish, at);
    return 300;
  },
  swam: ({ props }, { piece, from, cells = [], at }) => {
    if (cells.length === 0) props.ripples(locate(from), at, 3);
    const duration = travel(
      props,
      "shark",
      [from, ...cells].map(locate),
      at,
      piece === "dash" ? STEP_MS / 2 : STEP_MS,
    );
    if (piece === "dive") props.move("shark", { opacity: [1, 0.3, 0.3, 0.3, 1] }, at, duration);
    props.move("leg", { opacity: [0, 0, 1] }, at, duration);
    props.sound(EFFECTS.swish, at);
    return Math.max(duration - STEP_MS, STEP_MS);
  },
  power: ({ props, board }, { piece, at }) => {
    const power = board.powers.find(({ id }) => id === piece);
    const transform = ["scale(0.5)", "scale(2.4)", "scale(2)", "scale(2)", "scale(2.6)"];
    const above = shifted(middleOf(board), 0, -1.5);
    props.show(
      power ? POWER_ICONS[power.id] : RIDDLE,
      above,
      { opacity: [0, 1, 1, 1, 0], transform },
      { delay: at, duration: 1100 },
    );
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
    setting.props.show(
      CAMERA,
      shifted(cue.place, -0.6, 0),
      { opacity: [0, 1, 1, 0] },
      { delay: cue.at, duration: 700 },
    );
    return sighting("On camera!")(setting, cue);
  },
  report: ({ props, board, cutAway }, { count = 0, at }) => {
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
