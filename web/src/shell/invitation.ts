import { confirmFirst } from "../kit/dialog";
import { catalog } from "./catalog";

/** The address at which others can open one of Parlor's pages. */
export function sharedLink(path: string): string {
  return (catalog.value.share_url ?? location.origin).replace(/\/$/, "") + path;
}

/** The address at which others can watch a game. It gives no seat. */
export function watchLink(id: string): string {
  return sharedLink(`/g/${id}`);
}

/** Three characters that this browser gives at any address, and most others do not. */
function browserMark(): string {
  const traits = [navigator.userAgent, navigator.languages, screen.width * screen.height].join();
  const marks = 36 ** 3;
  return [...traits].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % marks, 0).toString(36);
}

/**
 * The secret rides in the fragment, which browsers send to no server or log. Unless the host's cookie
 * will tell them from a friend at that address, the link also says what browser it was made by.
 */
export function invitationLink(id: string, invite: string): string {
  const link = `${watchLink(id)}#invite=${invite}`;
  return catalog.value.share_url && link.startsWith(`${location.origin}/`)
    ? link
    : `${link}&by=${browserMark()}`;
}

/** Asks first whoever may well be the host, since an invitation works once. */
export async function meansToJoin(fragment: URLSearchParams): Promise<boolean> {
  const { share_url, at_host } = catalog.peek();
  // Without sharing every browser is at the host's machine, but a program's link is meant for one of them.
  const mayBeHost = share_url ? at_host || fragment.get("by") === browserMark() : fragment.has("by");
  if (!mayBeHost) return true;
  return confirmFirst({
    title: "Take the friend’s seat?",
    detail: "This link works once. If it is your own invitation, cancel to keep it for your friend.",
    verb: "Take the seat",
  });
}
