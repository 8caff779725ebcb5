import type { Character } from "../../../kit/avatar";
import { BOLSTER } from "./bolster";
import { DOZY } from "./dozy";
import { characterOf } from "./portrait";
import { PURL } from "./purl";
import { VESPER } from "./vesper";

const dozy = characterOf(DOZY);
const purl = characterOf(PURL);
const bolster = characterOf(BOLSTER);
const vesper = characterOf(VESPER);

const ROLES: readonly (readonly [Character, readonly string[]])[] = [
  [dozy, ["level:1", "level:2", "random"]],
  [purl, ["level:3", "level:4", "greedy"]],
  [bolster, ["level:5", "level:6", "mcts"]],
];

/** Who plays as a named opponent. Vesper takes the top levels, and any engine that we do not know. */
export function characterFor(player: string): Character {
  return ROLES.find(([, players]) => players.includes(player))?.[0] ?? vesper;
}
