import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { QuestArt } from "../../../contract/quest";
import { Sprite } from "../art/sprite";
import { buoy } from "./buoys";
import { CHAPTERS, paintCoast, SIZE } from "./coastline";
import { MEDALS } from "./medals";
import "./quest.css";

function Scenery({ reached }: { reached: number }): JSX.Element {
  return <Sprite class="coastline" art={useMemo(() => paintCoast(reached), [reached])} />;
}

function Marker({ index, won }: { index: number; won: boolean }): JSX.Element {
  return <Sprite art={useMemo(() => buoy(index, won), [index, won])} />;
}

const art: QuestArt = { trail: { ...SIZE, chapters: CHAPTERS, Scenery, Marker }, medals: MEDALS };

export default art;
