import type { JSX } from "preact";
import { placeOf, type Rows } from "./cells";
import type { Colour, Marks, Shape } from "./scene";

function ringPath(rows: Rows, cell: string): string {
  const { column, row } = placeOf(rows, cell);
  return `M${column + 0.08} ${row + 0.5}a0.42 0.42 0 1 0 0.84 0a0.42 0.42 0 1 0 -0.84 0`;
}

function arrowPath(rows: Rows, from: string, to: string): string {
  const tail = placeOf(rows, from);
  const head = placeOf(rows, to);
  const angle = Math.atan2(head.row - tail.row, head.column - tail.column);
  const behindHead = (distance: number, turn = 0): string =>
    `${head.column + 0.5 - distance * Math.cos(angle + turn)} ${head.row + 0.5 - distance * Math.sin(angle + turn)}`;
  const tip = behindHead(0.1);
  return `M${tail.column + 0.5} ${tail.row + 0.5}L${tip}M${behindHead(0.36, 0.5)}L${tip}L${behindHead(0.36, -0.5)}`;
}

export const INKS: Readonly<Record<Colour, string>> = {
  G: "#4be37a",
  R: "#ff5252",
  B: "#58b4ff",
  Y: "#ffe14a",
};

/** An arrow is solid, so that it is not taken for advice. One from another program may lie off the board. */
function drawShape(rows: Rows, { colour, from, to }: Shape, key: number): JSX.Element | null {
  const [tail, head] = [placeOf(rows, from), placeOf(rows, to)];
  if (tail.row < 0 || head.row < 0) return null;
  const [across, down] = [head.column - tail.column, head.row - tail.row];
  const length = Math.hypot(across, down);
  const neck = length - 0.42;
  const arrow = `M0.2 -0.065H${neck}V-0.21L${length - 0.06} 0 ${neck} 0.21V0.065H0.2z`;
  const ring =
    "M-0.47 0a0.47 0.47 0 1 0 0.94 0 0.47 0.47 0 1 0-0.94 0M-0.38 0a0.38 0.38 0 1 1 0.76 0 0.38 0.38 0 1 1-0.76 0";
  return (
    <path
      key={key}
      class="shape"
      d={length > 0 ? arrow : ring}
      transform={`translate(${tail.column + 0.5} ${tail.row + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      fill={INKS[colour]}
      stroke="#1d1218"
      stroke-width="0.022"
      opacity="0.92"
    />
  );
}

/** Rings and arrows in gold, or lilac for a premove, edged in black so that they show on any board. */
export function MarksLayer({ rows, marks }: { rows: Rows; marks: Marks }): JSX.Element {
  const path = [
    ...(marks.rings ?? []).map((cell) => ringPath(rows, cell)),
    ...(marks.arrows ?? []).map(({ from, to }) => arrowPath(rows, from, to)),
  ].join("");
  return (
    <svg class="marks" viewBox={`0 0 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      <path d={path} stroke="#1d1218" stroke-width="0.13" opacity="0.75" />
      <path d={path} stroke={marks.intended ? "#d9b8ff" : "#ffd75e"} stroke-width="0.075" />
      {marks.shapes?.map((shape, i) => drawShape(rows, shape, i))}
    </svg>
  );
}
