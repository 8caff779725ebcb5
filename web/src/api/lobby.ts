import { request } from "./request";
import type {
  Accepted,
  Challenge,
  ClubGame,
  FoundMembers,
  Inbox,
  Lobby,
  MemberProfile,
  NewChallenge,
  Person,
  Ranking,
} from "./types.gen";

export type {
  Challenge,
  ClubGame,
  ClubSide,
  Control,
  Inbox,
  Lobby,
  MemberProfile,
  MemberRating,
  YourMove,
} from "./types.gen";

export function fetchInbox(): Promise<Inbox> {
  return request("GET", "/inbox");
}

export function fetchLobby(): Promise<Lobby> {
  return request("GET", "/lobby");
}

export function postChallenge(challenge: NewChallenge): Promise<Challenge> {
  return request("POST", "/challenges", { body: challenge });
}

/** Answers with the id of the game. */
export async function acceptChallenge(id: string): Promise<string> {
  return (await request<Accepted>("POST", `/challenges/${id}/accept`)).id;
}

/** Withdraws the player's own challenge, or declines one to them. */
export function dropChallenge(id: string): Promise<void> {
  return request("DELETE", `/challenges/${id}`);
}

export function fetchClubGame(id: string): Promise<ClubGame> {
  return request("GET", `/games/${id}/club`);
}

export function callOff(id: string, token: string | null): Promise<void> {
  return request("POST", `/games/${id}/call-off`, { token });
}

export async function findMembers(name: string): Promise<Person[]> {
  return (await request<FoundMembers>("GET", `/members?${new URLSearchParams({ name })}`)).members;
}

export function fetchProfile(id: string): Promise<MemberProfile> {
  return request("GET", `/members/${id}`);
}

export function fetchRanking(game: string): Promise<Ranking> {
  return request("GET", `/ratings/${game}`);
}
