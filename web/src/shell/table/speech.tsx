import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../../api/request";
import type { Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { Dialog } from "../../kit/dialog";
import { useKeys } from "../../kit/keys";
import { toast, toastError } from "../../kit/notices";
import { mannerOf } from "../../kit/talk";
import { catalog } from "../catalog";
import { onlySeat } from "../players";
import { talkMuted } from "../settings";
import { speakerFor } from "./talk";
import "./speech.css";

interface Props<Board> {
  table: Table<Board>;
  seat: Seat;
}

/** What a seat is saying, if anything. Away from its card, it is `named`. It never takes a click. */
export function Bubble<Board>({
  table,
  seat,
  named,
}: Props<Board> & { named?: boolean }): JSX.Element | null {
  const remark = table.remarks.value.find((said) => said.seat === seat);
  if (!remark || talkMuted.value) return null;
  return (
    <div key={remark.id} class="bubble" data-speaker={seat} aria-hidden="true">
      {(named || !table.isComputer(seat)) && (
        <Avatar character={speakerFor(table, seat)} mood={remark.mood} />
      )}
      <p>
        {named && <small>{remark.name}</small>}
        {remark.text}
      </p>
    </div>
  );
}

function Phrasebook<Board>({ table, seat, onClose }: Props<Board> & { onClose(): void }): JSX.Element {
  const muted = talkMuted.value;
  const speaker = { ...speakerFor(table, seat), name: undefined };
  const say = (phrase: string): void => {
    onClose();
    table.say(phrase).catch((error: unknown) => {
      if (hasCode(error, "too_chatty")) toast("Let the others get a word in. Try again in a moment.");
      else toastError(error);
    });
  };
  const toggle = (): void => {
    talkMuted.value = !muted;
  };
  return (
    <Dialog title="Say something" class="phrasebook" onClose={onClose}>
      <div class="phrases">
        {catalog.value.phrases?.map(({ id, text }) => (
          <button key={id} type="button" disabled={muted} onClick={() => say(id)}>
            <Avatar character={speaker} mood={mannerOf(id).mood} />
            {text}
          </button>
        ))}
      </div>
      <Button look={muted ? "primary" : "quiet"} icon={muted ? "talk" : "mute"} onClick={toggle}>
        {muted ? "Turn table talk back on" : "Mute table talk in every game"}
      </Button>
    </Dialog>
  );
}

/** Opens the phrases, for a player who has somebody to say them to. */
export function TalkButton<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const seat = table.snapshot.value.waiting ? undefined : onlySeat(table.mine);
  useKeys({ "/": seat === undefined ? undefined : () => setOpen(true) });
  if (seat === undefined) return null;
  return (
    <>
      <Button
        class="talk"
        look="quiet"
        icon="talk"
        caption="Talk"
        label="Talk ( / )"
        onClick={() => setOpen(true)}
      />
      {open && <Phrasebook table={table} seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
