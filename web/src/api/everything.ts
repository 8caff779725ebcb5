import { request, requestFile } from "./request";
import type { Arrived } from "./types.gen";

export type { Arrived };

/** All that is the player's, as one file. */
export function exportEverything(): Promise<File> {
  return requestFile("/everything", {});
}

export function importEverything(file: File): Promise<Arrived> {
  return request("POST", "/everything", { body: file });
}
