import { request } from "./request";
import type { NewTournament, Tournament, TournamentList, TournamentSummary } from "./types.gen";

export type {
  NewTournament,
  Tournament,
  TournamentGame,
  TournamentPairing,
  TournamentPlayer,
  TournamentSummary,
} from "./types.gen";

export type TournamentAction = "join" | "withdraw" | "start" | "cancel";

export async function listTournaments(): Promise<TournamentSummary[]> {
  return (await request<TournamentList>("GET", "/tournaments")).tournaments;
}

export function makeTournament(body: NewTournament): Promise<Tournament> {
  return request("POST", "/tournaments", { body });
}

export function fetchTournament(id: string): Promise<Tournament> {
  return request("GET", `/tournaments/${id}`);
}

export function actOnTournament(id: string, action: TournamentAction): Promise<Tournament> {
  return request("POST", `/tournaments/${id}/${action}`);
}
