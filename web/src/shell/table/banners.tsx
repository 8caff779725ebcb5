import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Proposal, Seat } from "../../api/types";
import { Button } from "../../kit/button";
import { Dots } from "../../kit/loading";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import type { Table } from "./table";
import "./banners.css";

export const PROPOSALS: Record<Proposal, string> = {
  draw: "a draw",
  takeback: "a takeback",
  rematch: "a rematch",
};

function Banner({
  class: className = "",
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`banner ${className}`} role="status">
      {children}
    </div>
  );
}

export function OfflineBanner(): JSX.Element {
  return (
    <Banner class="offline">
      <p>
        Reconnecting <Dots /> Your game is safe.
      </p>
    </Banner>
  );
}

/** What the other seat is waiting to hear, or what this one is. */
export function OfferBanner<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const { offer, can } = table.snapshot.value;
  const asked = offer !== undefined && table.mine.length > 0 && !table.mine.includes(offer.by as Seat);
  useEffect(() => {
    if (asked) play(CHIME);
  }, [asked]);

  if (can.claim) {
    return (
      <Banner>
        <p>Your friend has been gone a long time.</p>
        <Button look="primary" onClick={() => table.act("claim")}>
          Claim the win
        </Button>
      </Banner>
    );
  }
  if (!offer || table.mine.length === 0) return null;
  if (!asked) {
    return (
      <Banner>
        <p>You asked for {PROPOSALS[offer.kind]}.</p>
        <Button onClick={() => table.dropOffer()}>Withdraw</Button>
      </Banner>
    );
  }
  return (
    <Banner>
      <p>
        {table.nameOf(offer.by as Seat)} asks for {PROPOSALS[offer.kind]}.
      </p>
      <Button look="primary" onClick={() => table.offer(offer.kind)}>
        Accept
      </Button>
      <Button onClick={() => table.dropOffer()}>Decline</Button>
    </Banner>
  );
}
