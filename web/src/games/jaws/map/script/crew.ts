import { ICONS } from "../../art/icons";
import { BARREL, BITE, CLOSED_SIGN, FLOATING_BARREL, LIFEBUOY } from "../../art/pieces";
import { locate } from "../../compass";
import { EFFECTS } from "../../sound/effects";
import { swimmerArt } from "../pieces";
import { floatPlace, memberPlace, offshore, storePlace, swimmerPlace } from "../places";
import { by, towards } from "../props";
import { shifted } from "../terrain-map";
import { type Acts, finding, runAshore, sighting, stock, swimmersAt, THROW_MS, travel } from "./acts";

export const CREW: Acts = {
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
  closed: ({ props, board }, { from, to, cells: [reopened] = [], at }) => {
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
