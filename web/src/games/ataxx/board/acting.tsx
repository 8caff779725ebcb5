import type { JSX } from "preact";
import { otherSeat, type Seat } from "../../../api/types";
import { placeOf } from "../../../kit/cells";
import type { Stage } from "../../../kit/stage";
import { type Move, ROWS } from "../cells";
import { cloneSound, conversionSound, jumpSound } from "../sounds";
import { Blob } from "./blob";
import * as keyframes from "./keyframes";

const MS = { clone: 480, brisk: 220, jump: 600, turn: 380, between: 70, ripple: 560 };

/** Puts an element of a Grid's layers on a cell. */
export function over(cell: string): { left: string; top: string } {
  const { column, row } = placeOf(ROWS, cell);
  return { left: `calc(${column} * var(--cell))`, top: `calc(${row} * var(--cell))` };
}

/** What a move needs besides the pieces. All of it is unseen until `actOut` moves it. */
export function Scenery({ move, seat }: { move: Move; seat: Seat }): JSX.Element {
  return (
    <div class={`scenery lit-${seat}`}>
      {!move.jump && <span class="strand" style={over(move.from)} />}
      <span class={`ripple ${move.converted.length > 0 ? "wide" : ""}`} style={over(move.to)} />
      {move.converted.map((cell) => (
        <span key={cell} class="former" style={over(cell)}>
          <Blob seat={otherSeat(seat)} look="frightened" />
        </span>
      ))}
    </div>
  );
}

/** One element's share of a move, with its times in milliseconds. */
interface Part {
  element: Element | null | undefined;
  frames: Keyframe[];
  start: number;
  end: number;
}

/** Every part spans the whole move, because the browser repaints whenever an animation starts or ends. */
function playTogether(stage: Stage, parts: readonly Part[]): void {
  const duration = Math.max(...parts.map(({ end }) => end));
  for (const { element, frames, start, end } of parts) {
    const timed = keyframes.during(frames, start / duration, end / duration);
    void stage.animate(element, timed, { duration, easing: "linear" });
  }
}

/** Leads up to the position already drawn in `board`. A brisk clone is one of many that fill it. */
export function actOut(stage: Stage, board: Element, move: Move, seat: Seat, brisk: boolean): void {
  const on = (cell: string, part = ".standing"): Element | null =>
    board.querySelector(`[data-cell="${cell}"] ${part}`);
  const way = keyframes.wayBetween(move.from, move.to);
  const duration = move.jump ? MS.jump : brisk ? MS.brisk : MS.clone;
  const landing = duration * keyframes.FLIGHT.end;
  const parts: Part[] = [];
  const act = (element: Part["element"], frames: Keyframe[], ms: number, start = 0): void =>
    void parts.push({ element, frames, start, end: start + ms });

  stage.sound(move.jump ? jumpSound(seat) : cloneSound(seat));
  if (move.jump) {
    act(on(move.to), keyframes.leaping(way), duration);
    act(on(move.to, ".blob-shadow"), keyframes.shadowing(way), duration);
  } else {
    act(on(move.to), keyframes.budding(way), duration);
    act(on(move.to, ".blob-shadow"), keyframes.SETTLING, duration);
    act(on(move.from), keyframes.parting(way), duration);
    act(board.querySelector(".strand"), keyframes.pinching(way), duration);
  }
  if (move.jump || move.converted.length > 0) {
    act(
      board.querySelector(".ripple"),
      keyframes.SPREADING,
      move.converted[0] ? MS.ripple : MS.brisk,
      landing,
    );
  }
  const formers = board.querySelectorAll(".former");
  move.converted.forEach((cell, order) => {
    const outwards = keyframes.wayBetween(move.to, cell);
    const delay = landing + order * MS.between;
    act(formers[order], keyframes.turningAway(outwards), MS.turn, delay);
    act(on(cell), keyframes.turningBack(outwards), MS.turn, delay);
    stage.sound(conversionSound(seat, order), { delay: delay + MS.between });
  });
  playTogether(stage, parts);
}
