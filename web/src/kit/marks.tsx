import type { JSX } from "preact";
import { placeOf, type Rows } from "./cells";
import type { Marks } from "./scene";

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
    </svg>
  );
}
