import { request } from "./request";
import type { Me, Naming, Standing } from "./types.gen";

export type { Me, Naming, Person, Standing } from "./types.gen";

export function fetchStanding(): Promise<Standing> {
  return request("GET", "/me/standing");
}

export function putMe(naming: Naming): Promise<Me> {
  return request("PUT", "/me", { body: naming });
}
