import type { JSX } from "preact";
import { SEATS } from "../../api/types";
import { type Actor, GIF_SIZE, type GifArt } from "../../contract/gif";
import { type Place, placeOf } from "../../kit/cells";
import { count } from "../../kit/words";
import { BedFoot, BedHead } from "./art/bed";
import { Figure, Head } from "./art/pieces";
import {
  afterBoops,
  fabricAt,
  KINDS,
  ofKind,
  type Piece,
  type Pieces,
  pieceOf,
  piecesOn,
  pushOf,
  SQUARES,
} from "./squares";
import type { Board } from "./types.gen";
import wallpaper from "./wallpaper.svg?raw";

const GRID = { left: 48, top: 142, cell: 64 };
const FLOOR = 400;

/** Gingham, spots, ticking, check and sprigs: the cloth, its thread, and a print that repeats every 20. */
const FABRICS = [
  ["#fff2c4", "#d9b25c", <path key="1" d="M0 0h10v20H0zM20 0H0v10h20z" fill="#f7d97a" opacity=".3" />],
  ["#fdd3dc", "#e295ab", <circle key="2" cx="10" cy="10" r="3" fill="#fff" opacity=".7" />],
  [
    "#cdeedf",
    "#7fbfa8",
    <path key="3" d="M-5-5l30 30M15-5l10 10M-5 15l10 10" stroke="#fff6" stroke-width="6" />,
  ],
  ["#cfe3fa", "#8aabd9", <path key="4" d="M0 0l20 20V0L0 20z" fill="#fff" opacity=".35" />],
  [
    "#e4d5f7",
    "#ae95d6",
    <circle key="5" cx="10" cy="10" r="3" fill="#f7d97a" stroke="#fffb" stroke-width="2.5" />,
  ],
] as const;

function Patch({ cell }: { cell: string }): JSX.Element {
  const place = placeOf(SQUARES, cell);
  const fabric = fabricAt(place) - 1;
  const [cloth, thread] = FABRICS[fabric] ?? FABRICS[0];
  return (
    <g transform={`translate(${100 * place.column} ${100 * place.row})`}>
      <rect width="100" height="100" rx="9" fill={cloth} />
      <rect
        width="100"
        height="100"
        rx="9"
        fill={`url(#print-${fabric})`}
        stroke="#5b438650"
        stroke-width="2"
      />
      <rect
        x="8"
        y="8"
        width="84"
        height="84"
        rx="8"
        fill="none"
        stroke={thread}
        stroke-width="2"
        stroke-dasharray="6 5"
      />
    </g>
  );
}

const scenery = (
  <>
    <pattern id="paper" width="120" height="120" patternUnits="userSpaceOnUse">
      <svg width="120" height="120" aria-hidden="true" dangerouslySetInnerHTML={{ __html: wallpaper }} />
    </pattern>
    {FABRICS.map(([cloth, , print], i) => (
      <pattern key={cloth} id={`print-${i}`} width="20" height="20" patternUnits="userSpaceOnUse">
        {print}
      </pattern>
    ))}
    <rect {...GIF_SIZE} fill="#e6cdea" />
    <rect {...GIF_SIZE} fill="url(#paper)" />
    <rect {...GIF_SIZE} y={FLOOR} fill="#f0cfa4" />
    <path d={`M0 ${FLOOR}${"m0 36h480m-480 0".repeat(6)}`} stroke="#d9ae7e" stroke-width="2" />
    <rect y={FLOOR - 10} width={GIF_SIZE.width} height="11" fill="#fffaf2" stroke="#d9c3c9" />
    <g transform={`translate(${GRID.left} ${GRID.top}) scale(${GRID.cell / 100})`}>
      <svg x="-30" y="-112" width="660" height="130" aria-hidden="true">
        <BedHead />
      </svg>
      <svg x="-30" y="588" width="660" height="56" aria-hidden="true">
        <BedFoot />
      </svg>
      <rect
        x="-18"
        y="-18"
        width="636"
        height="636"
        rx="20"
        fill="#705dac"
        stroke="#45357a"
        stroke-width="4"
      />
      <rect
        x="-10"
        y="-10"
        width="620"
        height="620"
        rx="14"
        fill="none"
        stroke="#fff8"
        stroke-width="2"
        stroke-dasharray="6 5"
      />
      {SQUARES.flat().map((cell) => (
        <Patch key={cell} cell={cell} />
      ))}
    </g>
  </>
);

function spriteOf({ seat, kind }: Piece, startled = false): string {
  return `${seat} ${kind}${startled ? " startled" : ""}`;
}

const mark = (stroke: string, fill: string): JSX.Element => (
  <rect x="5" y="5" width="90" height="90" rx="13" {...{ fill, stroke }} stroke-width="5" />
);
const sprites: Record<string, JSX.Element> = {
  placed: mark("#e0567f", "#fff7"),
  row: mark("#d99a00", "#ffe27acc"),
};
for (const seat of SEATS) {
  sprites[`${seat} head`] = (
    <g transform="translate(50 58) scale(1.6)">
      <Head seat={seat} kind="cat" />
    </g>
  );
  for (const kind of KINDS) {
    for (const startled of [false, true])
      sprites[spriteOf({ seat, kind }, startled)] = <Figure {...{ seat, kind, startled }} />;
  }
}

function on(cell: string, sprite: string): Actor {
  return { ...placeOf(SQUARES, cell), sprite };
}

/** From the back of the bed to the front, since a cat's ears overlap the square behind. */
function resting(pieces: Pieces): Actor[] {
  return [...pieces].map(([cell, piece]) => on(cell, spriteOf(piece))).sort((a, b) => a.row - b.row);
}

function shifted(actor: Actor, { column, row }: Place, part: number): Actor {
  return { ...actor, column: actor.column + part * column, row: actor.row + part * row };
}

/** A row that is about to leave the bed is shown for this many instants. */
const ROW_SHOWN = 6;

const art: GifArt<Board> = {
  scenery,
  grid: GRID,
  sprites,
  emblems: ["0 head", "1 head"],
  look: {
    panel: "#fffaf2",
    edge: "#d9c3d9",
    ink: "#43294f",
    soft: "#664b75",
    seats: ["#d9701a", "#565d80"],
    font: '600 1px "Fredoka Variable", sans-serif',
  },
  still: ({ board }, move) => [
    ...ofKind(move?.events ?? [], "placed").map(({ to }) => on(to, "placed")),
    ...ofKind(move?.events ?? [], "won").flatMap(({ cells }) => cells.map((cell) => on(cell, "row"))),
    ...resting(piecesOn(board)),
  ],
  motion({ board }, { events }) {
    const pieces = piecesOn(board);
    const placed = ofKind(events, "placed").map((event) => on(event.to, spriteOf(pieceOf(event))));
    const pushed = ofKind(events, "booped", "fell");
    const others = resting(
      new Map([...pieces].filter(([cell]) => !pushed.some(({ from }) => from === cell))),
    );
    const booping = (part: number): Actor[] => [
      ...others,
      ...placed,
      ...pushed.map((event) => ({
        ...shifted(on(event.from, spriteOf(pieceOf(event), true)), pushOf(event), part),
        scale: event.kind === "fell" ? 1 - part / 2 : 1.1,
      })),
    ];
    const row = ofKind(events, "graduated").flatMap(({ cells }) => cells.map((cell) => on(cell, "row")));
    return [
      [
        ...resting(pieces),
        ...placed.map((actor) => ({ ...shifted(actor, { column: 0, row: -1 }, 0.3), scale: 1.25 })),
      ],
      ...(pushed.length > 0 ? [0.1, 0.4, 0.7].map(booping) : []),
      ...Array.from({ length: row.length > 0 ? ROW_SHOWN : 0 }, () => [
        ...row,
        ...resting(afterBoops(pieces, events)),
      ]),
    ];
  },
  tally({ board }, seat) {
    const { kittens, cats } = board.hands[seat];
    return `${count(kittens, "kitten")}, ${count(cats, "cat")} in hand`;
  },
};

export default art;
