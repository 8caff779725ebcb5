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
