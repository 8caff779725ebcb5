import type { JSX } from "preact";
import type { View } from "../../api/types";
import { LevelPicture } from "./level-picture";

export default function Miniature({ view }: { view: View }): JSX.Element {
  return <LevelPicture fen={view.position ?? ""} />;
}
