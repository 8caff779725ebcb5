import type { Motion, Participant, SeatView } from "../api/types";

interface Seated {
  seats: readonly SeatView[];
}

/** Those who share a side, if any do. */
export function teamOf({ seats }: Seated): readonly Participant[] {
  return seats.find(({ team }) => team)?.team ?? [];
}

/** The viewer, if they are in a team. */
export function meIn(view: Seated): Participant | undefined {
  return teamOf(view).find(({ you }) => you);
}

/** The other people in the viewer's team. */
export function partnersIn(view: Seated): Participant[] {
  return meIn(view) ? teamOf(view).filter(({ you, kind }) => !you && kind !== "computer") : [];
}

export function hasVoted(participant: Participant | undefined, motion: Motion): boolean {
  return participant?.votes?.includes(motion) ?? false;
}

/** The partners whom a motion still waits for. */
export function awaitedFor(view: Seated, motion: Motion): Participant[] {
  return partnersIn(view).filter((partner) => !partner.gone && !hasVoted(partner, motion));
}

/** The participant who plays a role. */
export function playerOf(view: Seated, role: string | undefined): Participant | undefined {
  return teamOf(view).find(({ roles }) => roles.some(({ id }) => id === role));
}

export function inWords(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

/** One who has given no name goes by their piece's. */
export function calledBy({ you, name, roles }: Participant): string {
  return you ? "You" : name || (roles[0]?.name ?? "");
}

export function namesOf(participants: readonly Participant[]): string {
  return inWords(participants.map(calledBy));
}
