import { effect } from "@preact/signals";
import { connection } from "../api/build";
import type { Catalog } from "../api/types";
import { install } from "../shell/install";
import { address } from "../shell/router";
import { awaitProgram } from "./arrival";
import { ask } from "./ask";
import { broadcast, findKeeper, keeper } from "./keeper";
import { adaptLinks } from "./links";
import { siteName } from "./messages";
import { Socket } from "./socket";

const CREATED = 201;
const [catalog] = Object.values(
  import.meta.glob<Catalog>("../../../.tools/site/catalog.json", { eager: true, import: "default" }),
);

/** A newcomer has no database, and so no settings. It is asked before the worker can make one. */
const newcomer = (async () => !(await indexedDB.databases()).some(({ name }) => name === siteName()))().catch(
  () => true,
);

/** What home needs, once, to be drawn before the program has come. */
const foreseen = new Map<string, Promise<unknown>>([
  ["/api/catalog", Promise.resolve(catalog)],
  ["/api/settings", newcomer.then((isNew) => isNew && {})],
]);

let askedToLast = false;

async function fetchHere(target: string, init: RequestInit): Promise<Response> {
  const known = foreseen.get(target);
  foreseen.delete(target);
  if (await known) return Response.json(await known);
  const response = await ask(target, init);
  // Some browsers put the question to the player, so it waits for a first game.
  if (response.status === CREATED && !askedToLast) {
    askedToLast = true;
    navigator.storage?.persist().catch(() => {});
  }
  return response;
}

Object.assign(connection, { fetch: fetchHere, Socket });
// A script in the page has the API too, as parlor.fetch("/api/games").
Object.assign(globalThis, { parlor: { fetch: ask } });
adaptLinks();
findKeeper(catalog?.version ?? "");
effect(() => {
  if (keeper.value) broadcast({ kind: "prepare", game: address.value.pathname.split("/")[1] ?? "" });
});
// The rest of the files wait for the program, and are tried again if the network was cut.
awaitProgram().then(install);
window.addEventListener("online", install);
