import type { NewGame } from "../../../api/types";
import type { MemberId } from "../controls/orders";

export type Player = "human" | "friend" | "computer";
export type Part = MemberId | "shark";

/** Who plays each of the crew, and the shark. */
export type Party = Record<Part, Player>;

/** Nobody plays on both sides, so the side that you leave goes to friends. */
export function recast(party: Party, part: Part, player: Player): Party {
  const left = Object.entries(party).filter(
    ([other, its]) => player === "human" && its === "human" && (other === "shark") !== (part === "shark"),
  );
  return { ...party, ...Object.fromEntries(left.map(([other]) => [other, "friend"])), [part]: player };
}

/** A party's seats, given the computer's crew and shark. A crew with one player is no team. */
export function seatsFor(
  party: Party,
  members: readonly MemberId[],
  [hunters, shark]: readonly [string, string],
): Pick<NewGame, "seats" | "roles"> {
  const rival = party.shark === "computer" ? shark : party.shark;
  const all = (player: Player): boolean => members.every((id) => party[id] === player);
  if (all("computer")) return { seats: [hunters, rival] };
  if (all("human") || members.length === 1) return { seats: [party.quint, rival] };
  return { seats: ["team", rival], roles: Object.fromEntries(members.map((id) => [id, party[id]])) };
}
