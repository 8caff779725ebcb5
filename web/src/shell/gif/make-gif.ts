import { fetchFrames, fetchGame } from "../../api/games";
import {
  type CatalogGame,
  type Frame,
  isSeat,
  SEATS,
  type Seat,
  type Snapshot,
  type View,
} from "../../api/types";
import type { GifArt } from "../../contract/gif";
import { count } from "../../kit/words";
import { fullName, identify } from "../cast";
import { gameInfo } from "../catalog";
import { cause, verdict } from "../table/status";
import type { Order } from "./encoder";
import { Painter, type Picture } from "./painter";

const MS = { start: 1200, instant: 70, end: 4000, longestStill: 700, shortestStill: 200, allStills: 50_000 };
/** A longer game only goes from still to still, to keep its file small. */
const MOST_ACTED = 200;
const FRAMES_AT_ONCE = 50;
const SHORT_NAME = 12;

function nameOf(game: Snapshot, info: CatalogGame, seat: Seat): string {
  const view = game.seats[seat];
  return view.kind === "computer" ? fullName(game.game, view, seat) : view.name || info.seats[seat];
}

/** The result as a stranger would be told it. The sides go by their colours if their names would not do. */
function resultOf({ game, outcome, plies, seats }: Snapshot, info: CatalogGame): [string, string] {
  if (!outcome) return ["Still playing", `after ${count(plies, "move")}`];
  const names = SEATS.map((seat) =>
    seats[seat].kind === "computer" ? identify(game, seats[seat], seat).character?.name : seats[seat].name,
  );
  const nameOf = (seat: Seat): string => {
    const name = names[seat];
    return name && name.length <= SHORT_NAME && names[0] !== names[1] ? name : info.seats[seat];
  };
  return [verdict({ mine: [], nameOf }, outcome), cause({ mine: [], nameOf }, outcome).replace(/\.$/, "")];
}

async function* movesOf({ id, plies }: Snapshot): AsyncGenerator<Frame> {
  for (let from = 1; from <= plies; from += FRAMES_AT_ONCE) {
    yield* (await fetchFrames(id, null, from, Math.min(FRAMES_AT_ONCE, plies + 1 - from))).frames;
  }
}

/** Each frame, with how long it is shown and how many moves have been made by then. */
async function* shotsOf(
  game: Snapshot,
  art: GifArt,
  start: View,
): AsyncGenerator<Picture & { ms: number; moves: number }> {
  const info = gameInfo(game.game);
  const ms = Math.min(Math.max(MS.allStills / game.plies, MS.shortestStill), MS.longestStill);
  let [view, actors] = [start, art.still(start)];
  yield { actors, view, lit: null, caption: [info.title, "Played in Parlor"], ms: MS.start, moves: 0 };
  for await (const move of movesOf(game)) {
    const played = move.lines[0] === info.pass ? "passes" : move.lines[0];
    const caption = [`Move ${move.number}`, `${info.seats[move.seat]} ${played}`] as const;
    const during = { lit: move.seat, caption, moves: move.number };
    const instants = game.plies <= MOST_ACTED ? art.motion(view, move) : [];
    for (const instant of instants) yield { ...during, actors: instant, view, ms: MS.instant };
    [view, actors] = [move.view, art.still(move.view, move)];
    yield { ...during, actors, view, ms };
  }
  const winner = game.outcome?.winner ?? null;
  const lit = isSeat(winner) ? winner : null;
  yield { actors, view, lit, caption: resultOf(game, info), ms: MS.end, moves: game.plies };
}

/** Draws a game here and encodes it in a worker, a frame at a time, so that the page stays in use. */
export async function makeGif(
  id: string,
  art: GifArt,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<File> {
  const [game, { start }] = await Promise.all([fetchGame(id), fetchFrames(id, null, 1, 0)]);
  const names = SEATS.map((seat) => nameOf(game, gameInfo(game.game), seat));
  const painter = await Painter.prepare(art, names);
  const worker = new Worker(new URL("./encoder.ts", import.meta.url), { type: "module" });
  const ask = (order: Order): Promise<Uint8Array<ArrayBuffer>> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new Error("the picture could not be made"));
      worker.postMessage(order, order.kind === "end" ? [] : [order.image.data.buffer]);
    });
  try {
    await ask({ kind: "sample", image: painter.sample(start) });
    for await (const shot of shotsOf(game, art, start)) {
      await ask({ kind: "frame", image: painter.paint(shot), ms: shot.ms });
      onProgress(shot.moves, game.plies);
    }
    return new File([await ask({ kind: "end" })], `${game.game}-${id}.gif`, { type: "image/gif" });
  } finally {
    worker.terminate();
  }
}
