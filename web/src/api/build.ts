/** Set in the static site, which has no server: Parlor itself runs in a worker of this browser. */
export const ALONE = import.meta.env?.MODE === "site";

/** How Parlor is reached, if not by the network. */
export const connection: { fetch?(path: string, init: RequestInit): Promise<Response>; Socket?: unknown } =
  {};
