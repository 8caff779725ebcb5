import { createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { nameCells } from "../../../kit/cells";
import { type Cell, Grid } from "../../../kit/grid";
import { type BoardProps, useScript } from "../../../kit/scene";
import { RETICLE } from "../art/pieces";
import { Sprite } from "../art/sprite";
import { locate } from "../compass";
import { type Offers, offersFor, origin, pickCell } from "../controls/orders";
import { momentOf, usePlanner } from "../controls/planner";
import { useSplash } from "../scenes/splash";
import type { Board } from "../types.gen";
import { describeCell, percent } from "./labels";
import { Pieces, PlaceNames, Spot } from "./pieces";
import { Props } from "./props";
import { actOut } from "./script";
import { TerrainMap } from "./terrain-map";
import { Tracks } from "./tracks";
import { Viewport } from "./viewport";
import "./hunt-map.css";

export interface Viewing {
  /** Shades the cells where the shark can be. */
  aid: boolean;
  /** The game is being gone over, so the shark's whole path shows and attacks have no scenes. */
  replay: boolean;
}

export const MapViewing = createContext<Viewing>({ aid: false, replay: false });

/** A wide search only tints the sea. A cell darkens with its chance, and gets a figure once that is worth reading. */
const SHADE = { faintest: 0.28, rate: 2.6, darkest: 0.8, figured: 0.05 };

function Clues({ board, aid, offers }: { board: Board; aid: boolean; offers: Offers }): JSX.Element {
  return (
    <div class="clues" data-part="clues">
      {aid &&
        board.chances.map(({ cell, chance }) => (
          <Spot key={cell} at={locate(cell)} class="suspect">
            <i style={{ opacity: Math.min(SHADE.faintest + SHADE.rate * chance, SHADE.darkest) }} />
            {chance >= SHADE.figured && <small>{percent(chance)}</small>}
          </Spot>
        ))}
      {[...offers].map(([cell, { look }]) => (
        <Spot key={`${look} ${cell}`} at={locate(cell)} class={`offer ${look}`}>
          <i />
          {look === "target" && <Sprite art={RETICLE} />}
        </Spot>
      ))}
    </div>
  );
}

/** The map of a hunt, filling its parent. Given an input, it takes moves by click. */
export function HuntMap({ scene, input, marks }: BoardProps<Board>): JSX.Element {
  const { board } = scene.view;
  const { width, height, rows: terrain, name } = board.map;
  const { aid, replay } = useContext(MapViewing);
  const planner = usePlanner();
  const map = useRef<HTMLDivElement>(null);
  const splash = useSplash();
  const [telling, setTelling] = useState(false);
  useScript(scene, (stage, ply, before) => {
    if (!map.current) return;
    const cutAway = (at: number): number => (replay ? 0 : splash.cue(stage, board, at));
    actOut({ props: new Props(stage, map.current), board, before: before.board, cutAway }, ply.events);
    setTelling(true);
    void stage.finished().then(() => setTelling(false));
  });

  const plan = planner.plan(board);
  const live = input !== undefined && momentOf(input.view.board) === momentOf(board);
  const offers: Offers = live ? offersFor(board, plan) : new Map();
  const chances = new Map(aid ? board.chances.map(({ cell, chance }) => [cell, chance]) : []);
  const look = (cell: string): Cell => {
    const [chance, offer] = [chances.get(cell), offers.get(cell)];
    const words = [
      describeCell(board, cell),
      chance && `${percent(chance)} chance of the shark`,
      offer?.label,
    ];
    return { label: words.filter(Boolean).join(", "), class: offer && "offered" };
  };
  const onPick = (cell: string, element: HTMLElement): boolean => {
    // After a click the arrow keys should steer, and not walk the grid.
    if (!element.matches(":focus-visible")) element.blur();
    if (!input) return false;
    const newest = input.view.board;
    const order = pickCell(newest, planner.plan(newest), cell);
    return planner.obey(order, input, element);
  };
  const action = scene.ply?.events.findLast((event) => event.to && event.kind !== "arrived")?.to;
  const follow = (telling || !live ? action : undefined) ?? origin(board, plan);

  return (
    <div class="hunt-map" ref={map} {...splash.shield}>
      <Viewport columns={width} rows={height} follow={scene.ply && follow} overlay={splash.picture}>
        {({ tile }) => (
          <TerrainMap terrain={terrain} shop={board.shop?.cell} tile={tile}>
            <Grid
              label={`Map of ${name}`}
              rows={nameCells(width, height, "from top")}
              cell={look}
              onPick={onPick}
              entry={origin(board, plan)}
              marks={marks}
            >
              <Clues board={board} aid={aid && !scene.view.outcome} offers={offers} />
              <PlaceNames board={board} />
              <Tracks
                board={board}
                plotted={live && plan.steps.length > 0 ? [origin(board, plan), ...plan.steps] : []}
                whole={replay || scene.view.outcome !== null}
              />
              <Pieces
                scene={scene}
                chosen={live && board.phase === "crew" && board.members.length > 1 ? plan.member : undefined}
              />
              <div class="dusk" data-part="dusk" data-fallen={board.phase === "shark" && !board.shark} />
              <div class="props" data-part="props" />
            </Grid>
          </TerrainMap>
        )}
      </Viewport>
    </div>
  );
}
