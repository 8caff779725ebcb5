import { computed, signal } from "@preact/signals";
import { ALONE } from "../api/build";
import { fetchStanding, type Naming, putMe, type Standing } from "../api/members";

/** What the player is to the club. It is loaded before any page is drawn. */
export const standing = signal<Standing>({ club: false });

/** The player's membership. A guest has none. */
export const me = computed(() => standing.value.me);

/** Whether the player is a member who is not suspended. */
export const inGoodStanding = computed(() => me.value !== undefined && !me.value.suspended);

export async function loadStanding(): Promise<void> {
  if (!ALONE) standing.value = await fetchStanding();
}

/** Makes a guest a member, or changes a member's name or face. */
export async function takeName(naming: Naming): Promise<void> {
  const now = await putMe(naming);
  standing.value = { ...standing.peek(), me: now };
}

/** Opens home anew, once this browser is someone else's: nothing that was loaded is theirs. */
export function startAfresh(): void {
  location.replace("/");
}

/** Notices, when the player comes back to the tab, what another tab, device or the host has changed. */
export function followStanding(): void {
  document.addEventListener("visibilitychange", async () => {
    const before = me.peek()?.id;
    if (document.hidden || !standing.peek().club) return;
    await loadStanding().catch(() => {});
    if (me.peek()?.id !== before) location.reload();
  });
}
