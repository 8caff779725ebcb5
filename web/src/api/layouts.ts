import { request } from "./request";
import type { ImportedLayouts, Layout, LayoutEntry } from "./types";
import type { Checked, LayoutList } from "./types.gen";

export async function listLayouts(game: string): Promise<LayoutEntry[]> {
  return (await request<LayoutList>("GET", `/layouts/${game}`)).layouts;
}

/** Saves a new layout, or an edit of the one named by `replaces`, and returns it as saved. */
export function saveLayout(game: string, layout: Layout, replaces?: string): Promise<Layout> {
  return request("POST", `/layouts/${game}`, { body: { layout, replaces } });
}

export function deleteLayout(game: string, name: string): Promise<void> {
  return request("DELETE", `/layouts/${game}?${new URLSearchParams({ name })}`);
}

/** Everything that stops the layout being saved. */
export async function layoutProblems(game: string, layout: Layout, signal?: AbortSignal): Promise<string[]> {
  return (await request<Checked>("POST", `/layouts/${game}/check`, { body: layout, signal })).problems;
}

export function importLayouts(game: string, file: File): Promise<ImportedLayouts> {
  return request("POST", `/layouts/${game}/import`, { body: file });
}

/** Where to download the named layout, or all of the player's own. */
export function layoutsAddress(game: string, name?: string): string {
  return `/api/layouts/${game}/export${name === undefined ? "" : `?${new URLSearchParams({ name })}`}`;
}
