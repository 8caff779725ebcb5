import { createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { nameCells } from "../../../kit/cells";
import { type Cell, Grid } from "../../../kit/grid";
import { type BoardProps, useScript } from "../../../kit/scene";
import { RETICLE, SWIMMING_FIN } from "../art/pieces";
import { Sprite } from "../art/sprite";
import { locate } from "../compass";
import { type Offers, offersFor, origin, pickCell } from "../controls/orders";
import { momentOf, usePlanner } from "../controls/planner";
import { SharedCrew } from "../crewmates";
import { useSplash } from "../scenes/splash";
import type { Board, Chance } from "../types.gen";
import { Pointers } from "./crew-marks";
import { Happening } from "./happenings";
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
  /** The game is being gone over, so the round's shots and pings show and attacks have no scenes. */
  replay: boolean;
  /** Odds to shade in place of the board's own. */
  chances?: readonly Chance[];
  /** Makes a click mark a cell, in place of a move. */
  marking?: { marked: readonly string[]; toggle(cell: string): void };
}

export const MapViewing = createContext<Viewing>({ aid: false, replay: false });

/** A wide search only tints the sea. A cell darkens with its chance, and gets a figure once that is worth reading. */
const SHADE = { faintest: 0.2, rate: 3, darkest: 0.8, figured: 0.05 };

function Odds({ chances }: { chances: readonly Chance[] }): JSX.Element {
  return (
    <div class="clues" data-part="odds">
      {chances.map(({ cell, odds }) => (
        <Spot key={cell} at={locate(cell)} class="suspect">
          <i style={{ opacity: Math.min(SHADE.faintest + SHADE.rate * odds, SHADE.darkest) }} />
          {odds >= SHADE.figured && <small>{percent(odds)}</small>}
        </Spot>
      ))}
    </div>
  );
}

function OfferMarks({ offers }: { offers: Offers }): JSX.Element {
  return (
    <div class="clues" data-part="offers">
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
  const viewing = useContext(MapViewing);
  const { replay, marking } = viewing;
  const chances = viewing.aid ? (viewing.chances ?? board.chances) : [];
  const planner = usePlanner();
  const crew = useContext(SharedCrew);
  const pointing = replay ? undefined : crew?.pointing;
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
  const offers: Offers =
    live && !marking && !pointing?.armed.value ? offersFor(planner.own(board), plan) : new Map();
  const oddsAt = new Map(chances.map(({ cell, odds }) => [cell, odds]));
  const look = (cell: string): Cell => {
    const [odds, offer] = [oddsAt.get(cell), offers.get(cell)];
    const words = [
      describeCell(board, cell),
      odds !== undefined && `${percent(odds)} chance of the shark`,
      offer?.label,
      marking?.marked.includes(cell) && "marked",
    ];
    return { label: words.filter(Boolean).join(", "), class: offer || marking ? "offered" : undefined };
  };
  const onPick = (cell: string, element: HTMLElement): boolean => {
    // After a click the arrow keys should steer, and not walk the grid.
    if (!element.matches(":focus-visible")) element.blur();
    marking?.toggle(cell);
    if (pointing && (pointing.armed.value || !input)) {
      pointing.at(cell);
      return true;
    }
    if (!input || marking) return false;
    const newest = input.view.board;
    const order = pickCell(planner.own(newest), planner.plan(newest), cell);
    // One who has finished can only mean to point.
    if (pointing && crew?.ready && "why" in order) {
      pointing.at(cell);
      return true;
    }
    return planner.obey(order, input, element);
  };
  const action = scene.ply?.events.findLast((event) => event.to && event.kind !== "arrived")?.to;
  const follow = (telling || !live ? action : undefined) ?? origin(board, plan);

  return (
    <div class="hunt-map" ref={map} data-pointing={pointing?.armed.value} {...splash.shield}>
      <Viewport columns={width} rows={height} follow={scene.ply && follow} overlay={splash.picture}>
        {({ tile }) => (
          <TerrainMap terrain={terrain} shop={board.shop?.cell} tile={tile}>
            <Grid
              label={`Map of ${name}`}
              rows={nameCells(width, height, "from top")}
              cell={look}
              onPick={onPick}
              onAltPick={pointing?.at}
              entry={origin(board, plan)}
              marks={marks}
            >
              <Odds chances={chances} />
              {marking?.marked.map((cell) => (
                <Spot key={cell} at={locate(cell)} class="raised suspected">
                  <Sprite art={SWIMMING_FIN[0]} />
                </Spot>
              ))}
              {board.event && <Happening terrain={terrain} {...board.event} />}
              <OfferMarks offers={offers} />
              <PlaceNames board={board} />
              <Tracks
                board={board}
                plotted={live && plan.steps.length > 0 ? [origin(board, plan), ...plan.steps] : []}
                probed={replay}
              />
              <Pieces
                scene={scene}
                players={crew?.players}
                chosen={live && board.phase === "crew" && board.members.length > 1 ? plan.member : undefined}
              />
              <div class="dusk" data-part="dusk" data-fallen={board.phase === "shark" && !board.shark} />
              {crew && <Pointers crew={crew} />}
              <div class="props" data-part="props" />
            </Grid>
          </TerrainMap>
        )}
      </Viewport>
    </div>
  );
}
