import { request, requestFile } from "./request";
import type { ImportedStudies, SaveStudy, Studies, Study, StudySummary } from "./types.gen";

export type {
  ImportedStudies,
  Node as WrittenMove,
  Study,
  StudySummary,
  Tree as WrittenTree,
} from "./types.gen";

export async function listStudies(): Promise<StudySummary[]> {
  return (await request<Studies>("GET", "/studies")).studies;
}

export function fetchStudy(id: string): Promise<Study> {
  return request("GET", `/studies/${encodeURIComponent(id)}`);
}

/** A game with its annotations, which is no study until it is saved as one. */
export function fetchGameStudy(id: string): Promise<Study> {
  return request("GET", `/games/${encodeURIComponent(id)}/study`);
}

export function saveStudy(id: string, body: SaveStudy): Promise<StudySummary> {
  return request("PUT", `/studies/${id}`, { body });
}

export function deleteStudy(id: string): Promise<void> {
  return request("DELETE", `/studies/${id}`);
}

export function importStudies(file: File): Promise<ImportedStudies> {
  return request("POST", "/studies", { body: file });
}

export function exportStudy(id: string): Promise<File> {
  return requestFile(`/studies/${id}/record`, {});
}
