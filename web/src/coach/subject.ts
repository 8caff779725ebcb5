import type { Box } from "../contract/box";
import type { Subject } from "../contract/coaching";
import { blameConnection, openBox } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";

/** Loads a game's code and its coaching. */
export async function openSubject(box: Box): Promise<Subject> {
  const [game, coaching] = await Promise.all([openBox(box), box.coaching().catch(blameConnection)]);
  return { ...coaching.default, game, info: gameInfo(box.name) };
}
