import type { JSX } from "preact";
import type { View } from "../../api/types";
import { type Actor, GIF_SIZE, type GifArt } from "../../contract/gif";
import { placeOf } from "../../kit/cells";
import { count } from "../../kit/words";
import backdrop from "./art/backdrop.svg?raw";
import blobs from "./art/blobs.svg?raw";
import plate from "./art/plate.svg?raw";
import { moveOf, ownerOf, ROWS, SIZE } from "./cells";
import type { Board } from "./types.gen";

const GRID = { left: 23, top: 94, cell: 62 };
const SPAN = SIZE * GRID.cell;
const COLOURS = ["#ff7468", "#7df3ff"] as const;
/** The faces in blobs.svg, after the body. */
const LOOKS = ["calm", "frightened", "eager"];

function Drawing({
  file,
  ...box
}: {
  file: string;
  x?: number;
  y?: number;
  width: number;
  height: number;
}): JSX.Element {
  return <svg {...box} aria-hidden="true" dangerouslySetInnerHTML={{ __html: file }} />;
}

function blob(seat: number, face: number): JSX.Element {
  return (
    <>
      <ellipse cx="50" cy="84" rx="42" ry="12" fill={COLOURS[seat]} opacity=".22" />
      <ellipse cx="50" cy="83" rx="33" ry="9" fill="#02010f" />
      <svg width="100" height="100" aria-hidden="true">
        {[0, face].map((part) => (
          <Drawing key={part} file={blobs} x={-100 * part} y={-100 * seat} width={500} height={200} />
        ))}
      </svg>
    </>
  );
}

const scenery = (
  <>
    <Drawing file={backdrop} {...GIF_SIZE} />
    <linearGradient id="bezel" x2=".4" y2="1">
      <stop stop-color="#392d80" />
      <stop offset=".3" stop-color="#1b1450" />
      <stop offset="1" stop-color="#2a2068" />
    </linearGradient>
    <radialGradient id="socket" cy="1.15" r=".85">
      <stop stop-color="#30258f" />
      <stop offset="1" stop-color="#0d0a30" />
    </radialGradient>
    <g transform={`translate(${GRID.left} ${GRID.top})`} stroke-width="2">
      <rect
        x="-11"
        y="-11"
        width={SPAN + 22}
        height={SPAN + 22}
        rx="16"
        fill="url(#bezel)"
        stroke="#6f5fd6"
      />
      <rect width={SPAN} height={SPAN} rx="8" fill="#0b0730" />
      {ROWS.flat().map((cell) => {
        const { column, row } = placeOf(ROWS, cell);
        const box = {
          x: column * GRID.cell + 2,
          y: row * GRID.cell + 2,
          width: GRID.cell - 4,
          height: GRID.cell - 4,
        };
        return <rect key={cell} {...box} rx="7" fill="url(#socket)" stroke="#4537b0" />;
      })}
    </g>
  </>
);

const sprites: Record<string, JSX.Element> = { blocked: <Drawing file={plate} width={100} height={100} /> };
for (const [seat, colour] of COLOURS.entries()) {
  for (const [i, look] of LOOKS.entries()) sprites[`${seat} ${look}`] = blob(seat, i + 1);
  sprites[`${seat} mark`] = (
    <rect x="4" y="4" width="92" height="92" rx="11" fill="none" stroke={colour} stroke-width="4" />
  );
}

/** All that stands on the board, but for one cell's piece, and with some of them frightened. */
function standing({ board }: View<Board>, gone?: string, frightened: readonly string[] = []): Actor[] {
  return ROWS.flat().flatMap((cell) => {
    const place = placeOf(ROWS, cell);
    const content = board.cells[place.row]?.[place.column] ?? "empty";
    if (content === "empty" || cell === gone) return [];
    const look = frightened.includes(cell) ? "frightened" : "calm";
    return [{ ...place, sprite: content === "blocked" ? content : `${ownerOf(content)} ${look}` }];
  });
}

const art: GifArt<Board> = {
  scenery,
  grid: GRID,
  sprites,
  emblems: ["0 calm", "1 calm"],
  look: {
    panel: "#150f3a",
    edge: "#40358a",
    ink: "#f4f1ff",
    soft: "#bdb4ee",
    seats: COLOURS,
    font: "800 1px Orbitron, sans-serif",
  },
  still(view, frame) {
    const move = moveOf(frame);
    return [
      ...(move ? [{ ...placeOf(ROWS, move.to), sprite: `${frame?.seat} mark` }] : []),
      ...standing(view),
    ];
  },
  motion(before, frame) {
    const move = moveOf(frame);
    if (!move) return [];
    const [from, to] = [placeOf(ROWS, move.from), placeOf(ROWS, move.to)];
    const steps = [0.35, 0.7, ...(move.converted.length > 0 ? [1, 1] : [])];
    return steps.map((part) => [
      ...standing(before, move.jump ? move.from : undefined, part > 0.5 ? move.converted : []),
      {
        sprite: `${frame.seat} eager`,
        column: from.column + part * (to.column - from.column),
        row: from.row + part * (to.row - from.row),
        scale: move.jump ? 1 + 1.2 * part * (1 - part) : 0.5 + part / 2,
      },
    ]);
  },
  tally: (view, seat) => count(view.board.counts[seat], "piece"),
};

export default art;
