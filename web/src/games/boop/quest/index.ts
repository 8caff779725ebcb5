import type { QuestArt } from "../../../contract/quest";
import { Bed } from "./beds";
import { CHAPTERS, House, SIZE } from "./house";
import { MEDALS } from "./medals";
import "./quest.css";

const art: QuestArt = {
  trail: { ...SIZE, chapters: CHAPTERS, Scenery: House, Marker: Bed },
  medals: MEDALS,
};

export default art;
