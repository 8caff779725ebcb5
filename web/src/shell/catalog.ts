import { signal } from "@preact/signals";
import { request } from "../api/request";
import type { Catalog, CatalogGame } from "../api/types";
import { boxOf } from "../games";
import type { GameModule } from "./game-module";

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

export async function openBox(name: string): Promise<GameModule> {
  const box = boxOf(name);
  if (!box) throw new Error(`${name} cannot be played in a browser`);
  return (await box.open().catch(blameConnection)).default;
}

/** Puts a failure to load a page's code into a player's words. */
export function blameConnection(cause: unknown): never {
  throw new Error("This page did not load. Is Parlor still running?", { cause });
}
