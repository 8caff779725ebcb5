import type { ComponentType, JSX } from "preact";
import { ALONE } from "./api/build";
import { ClubDoor, LateDoorbell } from "./club/door";
import { loadStanding } from "./club/me";
import { clubPage } from "./club/pages";
import { Who } from "./club/who";
import type { Box } from "./contract/box";
import { useKeys } from "./kit/keys";
import { useLoaded } from "./kit/loading";
import { Notices } from "./kit/notices";
import { loadPreferences } from "./kit/preferences";
import { WhatNext } from "./progress/what-next";
import { Boxes, blameConnection, openBox, useBoxes } from "./shell/boxes";
import { catalog, loadCatalog } from "./shell/catalog";
import { toggleMute } from "./shell/mute-button";
import { Home } from "./shell/pages/home";
import { NeedsServer } from "./shell/pages/needs-server";
import { NotFound } from "./shell/pages/not-found";
import { PendingPage } from "./shell/pending-page";
import { address } from "./shell/router";

/** Finds the page for a path, loading its code if need be. */
async function pageFor(path: string, boxes: readonly Box[]): Promise<JSX.Element> {
  const [first, second, ...rest] = path.split("/").filter((part) => part !== "");
  if (first === undefined)
    return (
      <Home
        door={
          <>
            <Who />
            <ClubDoor />
          </>
        }
      >
        <WhatNext />
      </Home>
    );
  if (first === "g" && second !== undefined && rest.join("/") === "review") {
    const { ReviewPage } = await import("./coach/review/review-page");
    return <ReviewPage id={second} />;
  }
  if (first === "club" && ALONE) return <NeedsServer />;
  if (first === "club") return (await clubPage(second, rest)) ?? <NotFound />;
  if (rest.length > 0) return <NotFound />;
  if (first === "g" && second !== undefined) {
    const { TableWithStakes } = await import("./progress/table");
    return <TableWithStakes id={second} />;
  }
  const box = boxes.find(({ name }) => name === first);
  if (box) {
    const game = await openBox(box);
    if (second === undefined) return <game.SetupPage />;
    if (second === "quest" && box.quest) {
      const [{ QuestPage }, art] = await Promise.all([import("./progress/quest-page"), box.quest()]);
      return <QuestPage game={game} trail={art.default.trail} />;
    }
    const Found = game.pages?.[second];
    if (typeof Found === "function") return <Found />;
    const { coachPage } = await import("./coach/pages");
    return (await coachPage(box, second)) ?? <NotFound />;
  }
  const Found = second === undefined ? await OTHER_PAGES.get(first)?.() : undefined;
  return Found ? <Found /> : <NotFound />;
}

const OTHER_PAGES = new Map<string, () => Promise<ComponentType>>([
  ["games", async () => (await import("./shell/pages/my-games")).MyGames],
  ["today", async () => (await import("./progress/today-page")).TodayPage],
  ["progress", async () => (await import("./progress/progress-page")).ProgressPage],
  ["coach", async () => (await import("./coach/front-page")).FrontPage],
  ["studies", async () => (await import("./coach/analysis/studies-page")).StudiesPage],
  ["settings", async () => (await import("./shell/pages/settings-page")).SettingsPage],
  ["about", async () => (await import("./shell/pages/about")).About],
]);

function Route({ path }: { path: string }): JSX.Element {
  const boxes = useBoxes();
  const page = useLoaded(() => pageFor(path, boxes).catch(blameConnection), []);
  // A browser remembers code that failed to load, so only a reload tries it again.
  return page.value ?? <PendingPage of={{ ...page, reload: () => location.reload() }} />;
}

export function App({ boxes }: { boxes: readonly Box[] }): JSX.Element {
  const ready = useLoaded(() => Promise.all([loadCatalog(), loadPreferences(), loadStanding()]), []);
  const path = address.value.pathname;
  useKeys({ m: toggleMute });
  const served = catalog.value.games.flatMap(({ name }) => boxes.filter((box) => box.name === name));
  return (
    <Boxes value={served}>
      {ready.value ? <Route key={path} path={path} /> : <PendingPage of={ready} />}
      <LateDoorbell />
      <Notices />
    </Boxes>
  );
}
