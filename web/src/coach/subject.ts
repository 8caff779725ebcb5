import { boxOf } from "../games";
import { blameConnection, gameInfo, openBox } from "../shell/catalog";
import type { Subject } from "./coaching";

/** Loads a game's code and its coaching. */
export async function openSubject(name: string): Promise<Subject> {
  const box = boxOf(name);
  if (!box) throw new Error(`${name} has no coach in a browser`);
  const [game, coaching] = await Promise.all([openBox(name), box.coaching().catch(blameConnection)]);
  return { ...coaching.default, game, info: gameInfo(name) };
}
