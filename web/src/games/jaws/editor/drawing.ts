import { capitalised } from "../../../kit/words";
import { placesOf } from "../art/coast";
import { cellName, locate } from "../compass";
import type { CrewName, Draft, Label, Numbers, Rules } from "./draft";

export const SIDE = { least: 3, most: 26 };

export const TERRAIN = { water: "~", land: "#", beach: "B", dock: "D" } as const;

export type Brush = keyof typeof TERRAIN | "shop" | keyof Draft["starts"];

/** A new map plays as High Season does. */
const SEASON_RULES: Rules = {
  panic: 2,
  quintSteps: 2,
  powers: ["dash", "dive", "frenzy", "lurk"],
  evacuate: true,
  binoculars: true,
};

const SOLO = { kills: 7, rounds: 14, swimmers: 1, barrels: 2, restock: 4 };

/** The numbers that a crew has when it is first offered. */
export const USUAL_NUMBERS: Record<CrewName, Numbers> = {
  solo: SOLO,
  duo: { ...SOLO, hooperActions: 3 },
  trio: { ...SOLO, hooperActions: 3, brodyActions: 3, shopBarrels: 2 },
};

export function openSea(width: number, height: number): Draft {
  return {
    name: "My island",
    rows: Array.from({ length: height }, () => TERRAIN.water.repeat(width)),
    beaches: [],
    docks: [],
    starts: {},
    news: ["Sun comes out at last", "Ice cream sales soar", "Coach party hits town"].map((headline) => ({
      headline,
      add: [],
    })),
    rules: SEASON_RULES,
    crews: { solo: SOLO },
  };
}

export function terrainAt(rows: readonly string[], cell: string): string | undefined {
  const { column, row } = locate(cell);
  return rows[row]?.[column];
}

/** The places that are still drawn, in their order, and then those newly drawn. */
function relabelled(labels: readonly Label[], rows: readonly string[], kind: "beach" | "dock"): Label[] {
  const kept = labels.filter(({ cell }) => terrainAt(rows, cell) === TERRAIN[kind]);
  const added = placesOf(rows, TERRAIN[kind])
    .map(cellName)
    .filter((cell) => !kept.some((label) => label.cell === cell));
  return [...kept, ...added.map((cell) => ({ cell, name: `${capitalised(kind)} ${cell}` }))];
}

/** Gives a draft new rows, and keeps its names, news and boats in step with them. */
function redrawn(draft: Draft, rows: string[]): Draft {
  const beaches = relabelled(draft.beaches, rows, "beach");
  const docks = relabelled(draft.docks, rows, "dock");
  const columns = beaches.map(({ cell }) => draft.beaches.findIndex((beach) => beach.cell === cell));
  const news = draft.news.map((card) => ({ ...card, add: columns.map((column) => card.add[column] ?? 1) }));
  const starts = { ...draft.starts, quint: draft.starts.quint || docks[0]?.cell };
  return { ...draft, rows, beaches, docks, news, starts };
}

/** Something to begin from, on a first visit. Panic keeps beaches empty, so it has three. */
export function firstIsland(): Draft {
  return redrawn(openSea(9, 7), [
    "~~~~~~~~~",
    "~~~B~~~~~",
    "~~####~~~",
    "~~#####B~",
    "~~B###~~~",
    "~~~~D~~~~",
    "~~~~~~~~~",
  ]);
}

/** The draft after a touch of the brush; the same draft if that changes nothing. */
export function painted(draft: Draft, cell: string, brush: Brush): Draft {
  if (brush === "shop") return draft.shop === cell ? draft : { ...draft, shop: cell };
  if (brush === "quint" || brush === "hooper" || brush === "brody") {
    return draft.starts[brush] === cell ? draft : { ...draft, starts: { ...draft.starts, [brush]: cell } };
  }
  if (terrainAt(draft.rows, cell) === TERRAIN[brush]) return draft;
  const { column, row } = locate(cell);
  return redrawn(
    draft,
    draft.rows.map((line, i) => (i === row ? [...line].with(column, TERRAIN[brush]).join("") : line)),
  );
}

/** The cells along a straight stroke, after the first, each beside the last. */
export function cellsBetween(from: string, to: string): string[] {
  const [start, end] = [locate(from), locate(to)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const steps = Math.abs(across) + Math.abs(down);
  return Array.from({ length: steps }, (_, i) => {
    const sideways = Math.round(((i + 1) * Math.abs(across)) / steps);
    return cellName({
      column: start.column + Math.sign(across) * sideways,
      row: start.row + Math.sign(down) * (i + 1 - sideways),
    });
  });
}

/** A list with an item taken out if it is there, and otherwise put in. */
export function toggled<Item>(item: Item, list: readonly Item[] = []): Item[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** Cuts the map, or adds water to it, at the east and the south. */
export function resized(draft: Draft, width: number, height: number): Draft {
  return redrawn(
    draft,
    Array.from({ length: height }, (_, row) =>
      (draft.rows[row] ?? "").slice(0, width).padEnd(width, TERRAIN.water),
    ),
  );
}

/** The cells that problems are about. */
export function cellsIn(problems: readonly string[], rows: readonly string[]): string[] {
  const named = problems.flatMap((problem) => problem.match(/\b[a-z]\d{1,2}\b/g) ?? []);
  return [...new Set(named)].filter((cell) => terrainAt(rows, cell) !== undefined);
}
