import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Challenge, dropChallenge } from "../api/lobby";
import { keep, kept } from "../kit/browser-storage";
import { Button } from "../kit/button";
import { announce, toast } from "../kit/notices";
import { CHIME } from "../kit/sound/cues";
import { play } from "../kit/sound/mixer";
import { atTable, inbox, refreshInbox } from "../shell/inbox";
import { address, navigate } from "../shell/router";
import { useHidden } from "../shell/table/attention";
import { ChallengeSlip } from "./challenge-slip";
import { me } from "./me";
import { headlineOf } from "./terms";

/** Set while the player is in the middle of a live game with a person, from which nothing may call them away. */
export const engaged = signal(false);

const POLL_MS = { expecting: 1500, member: 5000, idle: 45_000 };

const MOST_REMEMBERED = 200;

/** The games that this tab has been at. */
const visited = new Set<string>();
/** What this tab has rung for. The browser remembers too, so that a reload or a second tab does not ring again. */
const rung = new Set<string>();

function isNews({ id }: { id: string }): boolean {
  const earlier = kept<string[]>("rung") ?? [];
  if (rung.has(id) || earlier.includes(id)) return false;
  rung.add(id);
  keep("rung", [...earlier, id].slice(-MOST_REMEMBERED));
  return true;
}

function awaitsLiveGame({ clock, declined }: Challenge): boolean {
  return !clock?.days && !declined;
}

function useFreshInbox(hidden: boolean): void {
  const member = me.value?.id;
  const expecting = inbox.value.sent.some(awaitsLiveGame);
  const every = expecting ? POLL_MS.expecting : member && !hidden ? POLL_MS.member : POLL_MS.idle;
  const path = address.value.pathname;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let over = false;
    const poll = async (): Promise<void> => {
      await refreshInbox();
      if (!over) timer = setTimeout(poll, every);
    };
    void poll();
    return () => {
      over = true;
      clearTimeout(timer);
    };
  }, [every, member, path, hidden]);
}

function ring(): void {
  const { challenges, sent, begun } = inbox.value;
  for (const challenge of challenges.filter(isNews)) {
    const words = `${challenge.from.name} challenges you: ${headlineOf(challenge)}.`;
    play(CHIME);
    if (atTable()) toast(`${words} It waits in the club.`);
    else announce(words);
  }
  for (const { to } of sent.filter((mine) => mine.declined && isNews(mine)))
    if (address.peek().pathname !== "/club") toast(`${to?.name} has declined your challenge.`);
  if (begun.filter((game) => !visited.has(game.id) && isNews(game)).length > 0) play(CHIME);
}

/** Says whose a device has become, on the first page after it took a code. */
function greet(): void {
  const member = me.peek();
  if (member && kept("arrived")) toast(`Welcome, ${member.name}. This device is now yours.`);
  keep("arrived", undefined);
}

/** A tournament's wall is for the room, whoever's browser shows it. */
function onWall(): boolean {
  return address.value.pathname.endsWith("/wall");
}

/** A tab that is out of sight stays where it is, since to arrive would start the clock. */
function goToBegunGame(hidden: boolean): void {
  const [, here] = address.value.pathname.match(/^\/g\/(\w+)$/) ?? [];
  if (here) visited.add(here);
  const { begun, sent } = inbox.value;
  const game = begun.find(({ id }) => !visited.has(id));
  if (!game || hidden || engaged.value || onWall()) return;
  // Nobody else should be left waiting for them. One that stays can still be called off.
  for (const { id } of sent.filter(awaitsLiveGame)) dropChallenge(id).catch(() => {});
  visited.add(game.id);
  navigate(`/g/${game.id}`);
}

/** Keeps the inbox fresh on every page, shows a challenge when it comes, and takes the player to a game that has begun. */
export function Doorbell(): JSX.Element | null {
  const hidden = useHidden();
  const putOff = useSignal(kept<string[]>("put-off") ?? []);
  useFreshInbox(hidden);
  useEffect(() => goToBegunGame(hidden), [hidden, inbox.value, address.value, engaged.value]);
  useEffect(greet, []);
  useSignalEffect(ring);
  const challenge = inbox.value.challenges.find(({ id }) => !putOff.value.includes(id));
  const path = address.value.pathname;
  if (!challenge || path === "/club" || atTable() || onWall()) return null;
  const later = (): void => {
    putOff.value = inbox.peek().challenges.map(({ id }) => id);
    keep("put-off", putOff.peek());
  };
  return (
    <aside class="knock" aria-label="A challenge">
      <ChallengeSlip key={challenge.id} challenge={challenge}>
        <Button icon="clock" caption="Later" label="Later: it waits in the club" onClick={later} />
      </ChallengeSlip>
    </aside>
  );
}
