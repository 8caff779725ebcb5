import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { Dialog } from "../../kit/dialog";
import { toastError } from "../../kit/notices";
import { NameField } from "../name-field";
import { playerName } from "../settings";
import { meIn } from "../team";
import "./seat-name.css";

interface Props<Board> {
  table: Table<Board>;
}

/** The viewer's name at this table. A change is sent, and kept for later games, when the field goes away. */
export function SeatName<Board>({ table }: Props<Board>): JSX.Element {
  const { seats, seat } = table.snapshot.peek();
  const name = useSignal((meIn({ seats }) ?? seats[seat])?.name ?? "");
  useLayoutEffect(() => {
    const before = name.peek();
    return () => {
      if (name.peek() === before) return;
      playerName.value = name.peek();
      table.rename(name.peek()).catch(toastError);
    };
  }, [table, name]);
  return <NameField name={name} />;
}

export function NameDialog<Board>({ table, onClose }: Props<Board> & { onClose(): void }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onClose();
  };
  return (
    <Dialog title="Who is playing?" onClose={onClose}>
      <form class="field-with-button name-form" onSubmit={onSubmit}>
        <SeatName table={table} />
        <Button look="primary" submit>
          Done
        </Button>
      </form>
    </Dialog>
  );
}
