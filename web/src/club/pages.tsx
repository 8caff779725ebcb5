import type { JSX } from "preact";

/** Each is given what follows its name in the path. The club's front page has the empty name. */
const PAGES = new Map<string, (rest: string[]) => Promise<JSX.Element | undefined>>([
  [
    "",
    async () => {
      const { ClubPage } = await import("./club-page");
      return <ClubPage />;
    },
  ],
  [
    "members",
    async ([id, ...more]) => {
      const { ProfilePage } = await import("./profile-page");
      return id && more.length === 0 ? <ProfilePage id={id} /> : undefined;
    },
  ],
  [
    "tournaments",
    async ([id, ...more]) => {
      if (id === undefined) {
        const { TournamentsPage } = await import("./tournaments/list-page");
        return <TournamentsPage />;
      }
      if (more.join("/") === "wall") {
        const { WallPage } = await import("./tournaments/wall-page");
        return <WallPage id={id} />;
      }
      const { TournamentPage } = await import("./tournaments/tournament-page");
      return more.length === 0 ? <TournamentPage id={id} /> : undefined;
    },
  ],
  [
    "me",
    async () => {
      const { AccountPage } = await import("./account/account-page");
      return <AccountPage />;
    },
  ],
  [
    "device",
    async () => {
      const { DevicePage } = await import("./account/device-page");
      return <DevicePage />;
    },
  ],
  [
    "profiles",
    async () => {
      const { ProfilesPage } = await import("./account/profiles-page");
      return <ProfilesPage />;
    },
  ],
  [
    "host",
    async () => {
      const { HostPage } = await import("./account/host-page");
      return <HostPage />;
    },
  ],
  [
    "join",
    async () => {
      const { JoinPage } = await import("./join-page");
      return <JoinPage />;
    },
  ],
]);

/** The page at /club/NAME/…, if there is one. */
export async function clubPage(name = "", rest: string[]): Promise<JSX.Element | undefined> {
  return PAGES.get(name)?.(rest);
}
