import { type Signal, useSignal } from "@preact/signals";
import { createContext } from "preact";
import type { Participant } from "../../api/types";
import type { Pointer, Table } from "../../contract/table";
import { toastError } from "../../kit/notices";
import { awaitedFor, calledBy, hasVoted, meIn, namesOf, partnersIn, teamOf } from "../../shell/team";
import type { MemberId } from "./controls/orders";
import type { Board } from "./types.gen";

/** Who plays one of the crew. */
export interface Crewmate {
  name: string;
  you: boolean;
  standing?: "ready" | "away";
}

/** How a crew of several players stand, for the map and the buttons. */
export interface Crewmates {
  players: ReadonlyMap<string, Crewmate>;
  /** The members whom the viewer moves, if they are one of the crew. */
  mine?: MemberId[];
  ready: boolean;
  /** The people who have yet to be ready, in words, or else "". */
  awaited: string;
  /** The means to point, if there is anybody to point for. While it is `armed`, a click on a cell points. */
  pointing?: { armed: Signal<boolean>; at(cell: string): void; shown: readonly Pointer[] };
}

/** It is missing where one player has the whole crew. */
export const SharedCrew = createContext<Crewmates | undefined>(undefined);

function crewmate(player: Participant): Crewmate {
  const { kind, you = false, connected, invited } = player;
  const away = connected || invited || you ? undefined : "away";
  return {
    name: kind === "computer" ? "Computer" : you || player.name ? calledBy(player) : "Friend",
    you,
    standing: hasVoted(player, "end") ? "ready" : away,
  };
}

export function useCrewmates(table: Table<Board>): Crewmates | undefined {
  const armed = useSignal(false);
  const view = table.snapshot.value;
  const team = teamOf(view);
  if (team.length === 0) return undefined;
  const me = meIn(view);
  const at = (cell: string): void => {
    armed.value = false;
    table.point(cell).catch(toastError);
  };
  return {
    players: new Map(team.flatMap((player) => player.roles.map(({ id }) => [id, crewmate(player)]))),
    mine: me?.roles.map(({ id }) => id as MemberId),
    ready: hasVoted(me, "end"),
    awaited: namesOf(awaitedFor(view, "end")),
    pointing: partnersIn(view).length > 0 ? { armed, at, shown: table.pointers.value } : undefined,
  };
}
