import type { QuestArt } from "../../../contract/quest";
import { MEDALS } from "./medals";
import { Planet } from "./planets";
import { CHAPTERS, SIZE, StarMap } from "./star-map";
import "./quest.css";

const art: QuestArt = {
  trail: { ...SIZE, chapters: CHAPTERS, Scenery: StarMap, Marker: Planet },
  medals: MEDALS,
};

export default art;
