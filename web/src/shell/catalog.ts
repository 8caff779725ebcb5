import { signal } from "@preact/signals";
import { request } from "../api/request";
import type { Catalog, CatalogGame } from "../api/types";

/** What the server offers. It is loaded before any page is drawn. */
export const catalog = signal<Catalog>({ games: [], version: "" });

export async function loadCatalog(): Promise<void> {
  catalog.value = await request<Catalog>("GET", "/catalog");
}

export function gameInfo(name: string): CatalogGame {
  const info = catalog.value.games.find((game) => game.name === name);
  if (!info) throw new Error(`this server has no game called ${name}`);
  return info;
}
