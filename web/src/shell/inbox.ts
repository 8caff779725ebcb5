import { computed, signal } from "@preact/signals";
import { fetchInbox, type Inbox } from "../api/lobby";
import { address } from "./router";

/** What waits for the player. The club keeps it fresh; with no server, it stays empty. */
export const inbox = signal<Inbox>({ your_move: [], challenges: [], sent: [], begun: [] });

let asked = 0;

/** A failure leaves the inbox as it was, and so does an answer that a later one has overtaken. */
export async function refreshInbox(): Promise<void> {
  const mine = ++asked;
  const now = await fetchInbox().catch(() => undefined);
  if (now && mine === asked) inbox.value = now;
}

export function atTable(): boolean {
  return address.value.pathname.startsWith("/g/");
}

function isElsewhere({ id }: { id: string }): boolean {
  return address.value.pathname !== `/g/${id}`;
}

/** The games that wait for the player's move, the most urgent first, without the one on show. */
export const nextGames = computed(() => inbox.value.your_move.filter(isElsewhere));

/** What leads the tab's title: "(2) Your move". It is empty if nothing waits elsewhere. */
export const inboxNews = computed(() => {
  const { challenges, begun } = inbox.value;
  const games = new Set([...nextGames.value, ...begun.filter(isElsewhere)].map(({ id }) => id));
  const total = games.size + challenges.length;
  if (total === 0) return "";
  if (begun.some(isElsewhere)) return `(${total}) Your game has begun`;
  return `(${total}) ${games.size > 0 ? (atTable() ? "Other games" : "Your move") : "A challenge"}`;
});
