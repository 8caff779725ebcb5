import type { Proposal } from "../../api/types";
import type { Table } from "../../contract/table";
import type { IconName } from "../../kit/icon";
import { intentInWords } from "../../kit/premove";
import type { Action } from "../../kit/presses";
import { meIn } from "../team";

export interface Answer {
  icon: IconName;
  caption: string;
  label?: string;
  look?: "primary";
  onClick: Action;
}

/** Something that the player should know or answer, told beside whose turn it is. */
export interface Banner {
  kind: "offline" | "trouble" | "asked" | "asking" | "naming" | "settled" | "premove";
  text: string;
  answers: Answer[];
}

const ASKED: Record<Proposal, string> = {
  draw: "Agree to a draw?",
  takeback: "Allow a takeback?",
  rematch: "Play a rematch?",
};

/** A friend who came with no name is asked for one until this many moves are made. */
const OPENING_PLIES = 6;

export function troubleBanner<Board>(table: Table<Board>): Banner | undefined {
  const { trouble } = table.snapshot.value;
  return trouble ? { kind: "trouble", text: `Waiting to save: ${trouble}`, answers: [] } : undefined;
}

export function premoveBanner<Board>(table: Table<Board>): Banner | undefined {
  const premove = table.premove.value;
  if (!premove?.intent) return undefined;
  const onClick = (): void => premove.intend(undefined);
  const cancel: Answer = { icon: "close", caption: "Cancel", label: "Cancel the premove (Esc)", onClick };
  return { kind: "premove", text: `Next: ${intentInWords(premove.intent)}`, answers: [cancel] };
}

/** What a player has to settle with their friend, the most pressing first. */
export function friendBanner<Board>(table: Table<Board>, askName: () => void): Banner | undefined {
  const { offer, can, seats, seat, plies, outcome } = table.snapshot.value;
  if (!table.amongFriends || table.mine.length !== 1) return undefined;
  if (can.claim) {
    const onClick = (): Promise<void> => table.act("claim");
    const claim: Answer = {
      icon: "star",
      caption: "Claim",
      label: "Claim the win",
      look: "primary",
      onClick,
    };
    return { kind: "asked", text: "Your friend is long gone.", answers: [claim] };
  }
  const drop = (caption: string): Answer => ({ icon: "close", caption, onClick: () => table.dropOffer() });
  if (offer && offer.by === table.friend) {
    const onClick = (): Promise<void> => table.offer(offer.kind);
    const accept: Answer = { icon: "check", caption: "Accept", look: "primary", onClick };
    return { kind: "asked", text: ASKED[offer.kind], answers: [accept, drop("Decline")] };
  }
  if (offer) return { kind: "asking", text: `You asked for a ${offer.kind}.`, answers: [drop("Withdraw")] };
  const me = meIn({ seats }) ?? seats[seat];
  if (me?.kind !== "remote" || me.name || outcome || plies >= OPENING_PLIES) return undefined;
  const name: Answer = { icon: "person", caption: "Name", label: "Give your name", onClick: askName };
  return { kind: "naming", text: "Care to give a name?", answers: [name] };
}
