import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameCells } from "../../../kit/cells";
import { Choices } from "../../../kit/choices";
import { followDrag } from "../../../kit/drag";
import { Grid } from "../../../kit/grid";
import { Icon } from "../../../kit/icon";
import { capitalised } from "../../../kit/words";
import { Picture } from "../art/picture";
import { FIGURES } from "../art/pieces";
import { SHOP } from "../art/scenery";
import { Sprite } from "../art/sprite";
import { paintTerrain } from "../art/terrain";
import { locate } from "../compass";
import { Happening } from "../map/happenings";
import { Spot } from "../map/pieces";
import { TerrainMap } from "../map/terrain-map";
import { Viewport } from "../map/viewport";
import type { Draft } from "./draft";
import { type Brush, cellsBetween, painted, TERRAIN, terrainAt, toggled } from "./drawing";
import { editor, picking } from "./work";

type Tool = Brush | "pan";

const MEMBERS = ["quint", "hooper", "brody"] as const;

/** A cell of some terrain off a northern shore. */
function swatch(terrain: string): Picture {
  const shore = terrain === TERRAIN.water ? "~~~" : "###";
  return new Picture(16, 16).stamp(
    paintTerrain([shore, `~${terrain}~`, "~~~"], 16)(0),
    -16,
    terrain === TERRAIN.land ? -16 : -13,
  );
}

const BRUSHES: Record<Brush, Picture> = {
  water: swatch(TERRAIN.water),
  land: swatch(TERRAIN.land),
  beach: swatch(TERRAIN.beach),
  dock: swatch(TERRAIN.dock),
  shop: SHOP,
  quint: FIGURES.quint[0],
  hooper: FIGURES.hooper[0],
  brody: FIGURES.brody[0],
};

const TOOLS = [...(Object.keys(BRUSHES) as Brush[]), "pan" as const].map((tool) => ({
  value: tool,
  label: capitalised(tool),
  content: (
    <>
      <span class="brush">{tool === "pan" ? <Icon name="search" /> : <Sprite art={BRUSHES[tool]} />}</span>
      {capitalised(tool)}
    </>
  ),
}));

function describe(draft: Draft, cell: string): string {
  const [kind] = Object.entries(TERRAIN).find(([, mark]) => mark === terrainAt(draft.rows, cell)) ?? [];
  const name = [...draft.beaches, ...draft.docks].find((place) => place.cell === cell)?.name;
  const starts = MEMBERS.filter((member) => draft.starts[member] === cell).map(
    (member) => `${capitalised(member)} starts here`,
  );
  return [name ? `${kind} ${name}` : kind, ...(draft.shop === cell ? ["shop"] : []), ...starts].join(", ");
}

/** The map under the brush, with a ring on each cell that is `faulty`. */
export function Canvas({ faulty }: { faulty: readonly string[] }): JSX.Element {
  const { draft } = editor;
  const [tool, setTool] = useState<Tool>("land");
  const [width, height] = [draft.rows[0]?.length ?? 0, draft.rows.length];
  const picked = picking.value ?? -1;
  const card = draft.news[picked];
  const sweeps = !card && (tool === "land" || tool === "water");
  const dab = (cell: string, stroke?: unknown): undefined => {
    if (card) editor.change({ news: draft.news.with(picked, { ...card, cells: toggled(cell, card.cells) }) });
    else if (tool !== "pan") editor.change(painted(editor.draft, cell, tool), stroke);
  };
  const onPress = (first: string, down: PointerEvent): void => {
    if (!sweeps) return;
    let last: string | undefined = first;
    // A quick hand is seen only now and then, so the stroke is joined up.
    const move = (_: unknown, cell: string | undefined): void => {
      if (cell) for (const each of [last ?? cell, ...cellsBetween(last ?? cell, cell)]) dab(each, down);
      last = cell;
    };
    followDrag(down, { move, drop: () => {} });
  };
  return (
    <>
      <div class="map-canvas">
        <Viewport columns={width} rows={height} still={sweeps}>
          {({ tile }) => (
            <TerrainMap terrain={draft.rows} shop={draft.shop} tile={tile}>
              <Grid
                label="The map being drawn"
                rows={nameCells(width, height, "from top")}
                cell={(cell) => ({
                  label: describe(draft, cell),
                  selected: card && Boolean(card.cells?.includes(cell)),
                })}
                onPick={(cell) => dab(cell)}
                onPress={onPress}
                marks={{ rings: faulty }}
              >
                {card?.event && <Happening terrain={draft.rows} kind={card.event} cells={card.cells ?? []} />}
                {MEMBERS.map((member) => {
                  const cell = draft.starts[member];
                  return (
                    cell &&
                    terrainAt(draft.rows, cell) && (
                      <Spot key={member} at={locate(cell)}>
                        <Sprite art={FIGURES[member]} />
                      </Spot>
                    )
                  );
                })}
              </Grid>
            </TerrainMap>
          )}
        </Viewport>
      </div>
      <Choices<Tool>
        class="brushes"
        legend="Brush"
        hideLegend
        look="cards"
        options={TOOLS}
        value={card ? undefined : tool}
        onChange={(brush) => {
          picking.value = undefined;
          setTool(brush);
        }}
      />
    </>
  );
}
