import { clientsClaim } from "workbox-core";
import { addRoute, createHandlerBoundToURL, type PrecacheEntry, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { ALONE } from "./api/build";
import { listenForPush, type PushScope } from "./club/push-worker";

/** What is used of a service worker's scope, whose own types clash with a page's. */
declare const self: PushScope & { __WB_MANIFEST: PrecacheEntry[] };

precache(self.__WB_MANIFEST);
clientsClaim();

if (!ALONE) {
  listenForPush(self);
  // A server's page must match its API, so the kept one only says that Parlor is not answering.
  const kept = createHandlerBoundToURL("/index.html");
  registerRoute(
    new NavigationRoute((asked) => fetch(asked.request).catch(() => kept(asked)), { denylist: [/^\/api\//] }),
  );
}
addRoute({ ignoreURLParametersMatching: [/./] });
