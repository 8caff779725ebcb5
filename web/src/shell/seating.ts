import { createGame } from "../api/games";
import { createStop } from "../api/progress";
import { hasCode, request } from "../api/request";
import type { NewGame, Seating } from "../api/types";
import { me } from "../club/me";
import { keep, kept } from "../kit/browser-storage";
import { toastError } from "../kit/notices";
import { meansToJoin } from "./invitation";
import { address, navigate } from "./router";
import { playerName } from "./settings";

/** Seats just handed out, which spare the next page from asking again. */
const handed = new Map<string, Seating>();

/**
 * A seat in a game between friends is kept by the browser too, since on a
 * private server every browser is the same owner.
 */
function keepSeat(seating: Seating): void {
  keep(`seat:${seating.id}`, { ...seating, member: me.peek()?.id });
}

/** A seat that was kept for another profile is not this one's. */
function keptSeat(id: string): Seating | undefined {
  const seating = kept<Seating & { member?: string }>(`seat:${id}`);
  return seating?.member && seating.member !== me.peek()?.id ? undefined : seating;
}

/** Starts the page again without its tokens, which are void once their member has removed a device. */
export function askForSeatsAgain(id: string): void {
  keep(`seat:${id}`, undefined);
  location.reload();
}

/** Goes to a game's page, in the given seats. */
export function sitDown(seating: Seating, among: "friends" | "here"): void {
  handed.set(seating.id, seating);
  if (among === "friends") keepSeat(seating);
  navigate(`/g/${seating.id}`);
}

/** Starts a game and goes to it. */
export async function startGame(game: NewGame): Promise<void> {
  const withFriend = [...game.seats, ...Object.values(game.roles ?? {})].includes("friend");
  const names = withFriend
    ? game.seats.map((seat) => (seat === "human" || seat === "team" ? playerName.peek() : ""))
    : undefined;
  sitDown(await createGame({ names, ...game }), withFriend ? "friends" : "here");
}

/** Starts the game at a stop of a quest, and goes to it. */
export async function startStop(game: string, stop: string): Promise<void> {
  sitDown(await createStop(game, stop), "here");
}

/** The stop of a quest that a game is played at, if any. */
export function stopOf({ origin }: { origin?: string }): string | undefined {
  return origin?.match(/^quest:(.+)/)?.[1];
}

/** The viewer's seats at a table: those just handed out, an invitation's, or the owner's. */
export async function takeSeats(id: string): Promise<Seating> {
  const fragment = new URLSearchParams(address.peek().hash.slice(1));
  const invite = fragment.get("invite");
  let seating = handed.get(id) ?? keptSeat(id);
  if (!seating && invite && (await meansToJoin(fragment))) {
    try {
      seating = await request<Seating>("POST", `/games/${id}/join`, {
        body: { invite, name: playerName.peek() },
      });
      keepSeat(seating);
    } catch (error) {
      // Whoever is refused the seat may still watch. After any other failure, the invitation is kept to try again.
      if (!hasCode(error, "bad_invitation", "seat_taken")) throw error;
      toastError(error);
    }
  }
  seating ??= await request<Seating>("POST", `/games/${id}/tokens`);
  // A browser that has shown an invitation knows it again, and does not use it up.
  if ((seating.invite || seating.invites) && !invite) keepSeat(seating);
  // The address left in the bar is the one to watch by, and gives no seat.
  if (invite) navigate(`/g/${id}`, "replace");
  return seating;
}
