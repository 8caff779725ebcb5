import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Participant, SEATS, type Seat } from "../../api/types";
import { me } from "../../club/me";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { Icon } from "../../kit/icon";
import { Dots } from "../../kit/loading";
import { toast } from "../../kit/notices";
import { useOnce } from "../../kit/presses";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { invitationLink } from "../invitation";
import { NameField } from "../name-field";
import { playerName } from "../settings";
import { inWords } from "../team";
import { CancelButton, InviteMeans } from "./invite-means";
import "./roll-call.css";

/** Where one player sits: a whole side, or some pieces of one. */
interface Place extends Pick<Participant, "kind" | "name" | "you" | "invited"> {
  seat: Seat;
  role?: string;
  title: string;
  invite?: string;
}

function placesAt<Board>(table: Table<Board>): Place[] {
  const { seats } = table.snapshot.value;
  const places = SEATS.flatMap((seat): Place[] => {
    const { team, ...whole } = seats[seat];
    if (!team) return [{ ...whole, seat, title: table.info.seats[seat], you: table.mine.includes(seat) }];
    return team.map(({ roles, ...player }) => ({
      ...player,
      seat,
      role: roles[0]?.id,
      title: inWords(roles.map(({ name }) => name)),
    }));
  });
  const inviteTo = ({ seat, role, invited }: Place): string | undefined =>
    table.seating.invites?.find((each) => invited && each.seat === seat && each.role === role)?.invite;
  return places.map((place) => ({ ...place, invite: inviteTo(place) }));
}

function standing({ kind, name, you, invited }: Place): string {
  if (kind === "computer") return "Computer";
  if (invited) return "Not here yet";
  return you ? "You" : name || "Here";
}

function Card<Board>({ table, place }: { table: Table<Board>; place: Place }): JSX.Element {
  return (
    <>
      <span class="place-emblem">
        <table.game.Emblem seat={place.seat} role={place.role} />
        {!place.invited && <Icon name="check" />}
      </span>
      <b>{place.title}</b> <small>{standing(place)}</small>
    </>
  );
}

function NameForm<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const rename = useOnce(() => table.rename(playerName.peek()));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    rename();
  };
  return (
    <form class="field-with-button name-form" onSubmit={onSubmit}>
      <NameField />
      <Button submit>Save</Button>
    </form>
  );
}

/** Who has come to a game with a team. Its host also has the invitation to each free place. */
export function RollCall<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const { id, can } = table.snapshot.value;
  const places = placesAt(table);
  const [chosen, choose] = useState<string>();
  const free = places.filter(({ invite }) => invite);
  const shown = free.find(({ title }) => title === chosen) ?? free[0];
  const link = shown?.invite && invitationLink(id, shown.invite);
  const missing = places.filter(({ invited }) => invited);
  useEffect(
    () => () => {
      const { waiting, outcome } = table.snapshot.peek();
      if (outcome || placesAt(table).filter(({ invited }) => invited).length === missing.length) return;
      play(CHIME);
      if (!waiting) toast("Every place is taken.");
    },
    [table, missing.length],
  );
  return (
    <Dialog title={link ? "Invite your friends" : "Waiting for the others"} class="roll-call">
      <ul aria-label="Places" aria-live="polite" tabIndex={-1} autofocus>
        {places.map((place) => (
          <li key={place.title} data-free={place.invited === true}>
            {place.invite ? (
              <button type="button" aria-pressed={place === shown} onClick={() => choose(place.title)}>
                <Card table={table} place={place} />
              </button>
            ) : (
              <div>
                <Card table={table} place={place} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {link ? (
        <div class="place-invitation">
          <InviteMeans table={table} link={link} />
          <div>
            <h3>{shown.title}’s invitation</h3>
            {free.length > 1 && <p>Each place has its own. Pick one above to see it.</p>}
            <CopyField label={`Invitation link for ${shown.title}`} value={link} />
          </div>
        </div>
      ) : (
        !me.value && <NameForm table={table} />
      )}
      <p>
        Play starts when all have come <Dots />
      </p>
      <div class="buttons">
        {link && <CancelButton table={table} />}
        {can.go_on && (
          <Button onClick={() => table.act("go-on")}>
            Computer plays {inWords(missing.flatMap(({ role, title }) => (role ? [title] : [])))}
          </Button>
        )}
        <Button href="/">Later</Button>
      </div>
    </Dialog>
  );
}
