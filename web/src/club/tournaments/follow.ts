import { fetchTournament, type Tournament } from "../../api/tournaments";
import type { Loaded } from "../../kit/loading";
import { me } from "../me";
import { usePolled } from "../polling";

const POLL_MS = 3000;

/** Keeps up with a tournament. */
export function useTournament(id: string): Loaded<Tournament> {
  return usePolled(() => fetchTournament(id), POLL_MS, [id, me.value?.id]);
}
