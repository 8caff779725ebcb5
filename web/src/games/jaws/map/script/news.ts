import { EFFECTS, FANFARES } from "../../sound/effects";
import { floatPlace, offshore, swimmerPlace } from "../places";
import { towards } from "../props";
import { shifted } from "../terrain-map";
import { type Acts, finding, middleOf, stock, swimmersAt } from "./acts";

export const NEWS: Acts = {
  news: ({ props }, { at }) => {
    props.sound(EFFECTS.paper, at);
    return 250;
  },
  twist: ({ props, board }, { piece, at }) => {
    props.move("happening", { opacity: [0, 1] }, at, 600);
    props.shout(board.event?.title ?? "", middleOf(board), at, 1300);
    props.sound(FANFARES[piece], at);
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
