// What tabs say to the one worker that runs Parlor for all of them, and what it answers.

/** Names the channel, the lock and the database, so that two sites on one host stay apart. */
export function siteName(): string {
  return `parlor ${new URL(".", location.href).pathname}`;
}

/** What a worker is started with. */
export interface Appointment {
  site: string;
  /** Numbers the workers. A later one replaces an earlier. */
  term: number;
  version: string;
}

export interface Asked {
  /** The tab's own channel, a space, and a number. */
  id: string;
  method: string;
  target: string;
  authorization: string;
  body: Uint8Array;
}

/** What goes on the site's channel. */
export type Broadcast =
  | { kind: "who" }
  | { kind: "keeper"; term: number; listening: boolean }
  | { kind: "ask"; term: number; asked: Asked }
  | { kind: "cancel"; id: string }
  | { kind: "prepare"; game: string };

/** The parts of an answer, in the order in which they come. */
export type Part =
  | { taken: true }
  | { status: number; headers: Record<string, string> }
  | { piece: Uint8Array }
  | { whole: boolean };

/** What goes on a tab's own channel. */
export type Reply = Part & { id: string };

export function channelOf(id: string): string {
  return id.slice(0, id.lastIndexOf(" "));
}
