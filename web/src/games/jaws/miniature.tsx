import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../api/types";
import type { Picture } from "./art/picture";
import { FIGURES, FLOATING_BARREL, SWIMMERS, SWIMMING_FIN } from "./art/pieces";
import { putPicture } from "./art/sprite";
import { paintTerrain } from "./art/terrain";
import { locate } from "./compass";
import type { Board } from "./types.gen";

const TILE = 16;

/** A small map is drawn double, so that its pixels keep their edges when the browser fits it. */
function zoomFor({ width }: Board["map"]): number {
  return width > 13 ? 1 : 2;
}

function paint({ map, shop, beaches, floating, members, chances }: Board): Picture {
  const chart = paintTerrain(map.rows, TILE, shop ? locate(shop.cell) : undefined)(0);
  const put = ([still]: readonly [Picture, Picture], cell: string): void => {
    const { column, row } = locate(cell);
    chart.place(still, (column + 0.5) * TILE, (row + 0.5) * TILE);
  };
  for (const { cell, swimmers } of beaches) if (swimmers > 0) put(SWIMMERS[0], cell);
  for (const { cell } of floating) put(FLOATING_BARREL, cell);
  for (const { cell, id } of members) put(FIGURES[id], cell);
  if (chances.length === 1 && chances[0]) put(SWIMMING_FIN, chances[0].cell);
  return chart.scaled(zoomFor(map));
}

export default function Miniature({ view: { board } }: { view: View<Board> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cell = TILE * zoomFor(board.map);
  useLayoutEffect(() => putPicture(canvas.current, paint(board)), [board]);
  return (
    <canvas
      ref={canvas}
      width={board.map.width * cell}
      height={board.map.height * cell}
      style={{ background: "#1a63a5" }}
    />
  );
}
