import type { ComponentType, JSX } from "preact";
import { BOXES } from "../games";
import { useKeys } from "../kit/keys";
import { useLoaded } from "../kit/loading";
import { Notices } from "../kit/notices";
import { loadPreferences } from "../kit/preferences";
import { blameConnection, loadCatalog, openBox } from "./catalog";
import { toggleMute } from "./mute-button";
import { Home } from "./pages/home";
import { NotFound } from "./pages/not-found";
import { PendingPage } from "./pending-page";
import { address } from "./router";

/** Finds the page for a path, loading its code if need be. */
async function pageFor(path: string): Promise<JSX.Element> {
  const [first, second, ...rest] = path.split("/").filter((part) => part !== "");
  if (first === undefined) return <Home />;
  if (first === "g" && second !== undefined && rest.join("/") === "review") {
    const { ReviewPage } = await import("../coach/review/review-page");
    return <ReviewPage id={second} />;
  }
  if (rest.length > 0) return <NotFound />;
  if (first === "g" && second !== undefined) {
    const { TablePage } = await import("./table/table-page");
    return <TablePage id={second} />;
  }
  if (BOXES.some((box) => box.name === first)) {
    const game = await openBox(first);
    if (second === undefined) return <game.SetupPage />;
    const Found = game.pages?.[second];
    if (typeof Found === "function") return <Found />;
    const { coachPage } = await import("../coach/pages");
    return (await coachPage(first, second)) ?? <NotFound />;
  }
  const Found = second === undefined ? await OTHER_PAGES.get(first)?.() : undefined;
  return Found ? <Found /> : <NotFound />;
}

const OTHER_PAGES = new Map<string, () => Promise<ComponentType>>([
  ["games", async () => (await import("./pages/my-games")).MyGames],
  ["coach", async () => (await import("../coach/front-page")).FrontPage],
  ["settings", async () => (await import("./pages/settings-page")).SettingsPage],
  ["about", async () => (await import("./pages/about")).About],
]);

function Route({ path }: { path: string }): JSX.Element {
  const page = useLoaded(() => pageFor(path).catch(blameConnection), []);
  // A browser remembers code that failed to load, so only a reload tries it again.
  return page.value ?? <PendingPage of={{ ...page, reload: () => location.reload() }} />;
}

export function App(): JSX.Element {
  const ready = useLoaded(() => Promise.all([loadCatalog(), loadPreferences()]), []);
  const path = address.value.pathname;
  useKeys({ m: toggleMute });
  return (
    <>
      {ready.value ? <Route key={path} path={path} /> : <PendingPage of={ready} />}
      <Notices />
    </>
  );
}
