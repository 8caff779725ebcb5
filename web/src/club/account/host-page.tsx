import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type Code,
  createInvitation,
  deleteInvitation,
  fetchDoor,
  fetchRoll,
  type Listed,
  putDoor,
} from "../../api/members";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { Dialog } from "../../kit/dialog";
import { Pending, useCurrent, useLoaded } from "../../kit/loading";
import { toastError } from "../../kit/notices";
import { count, LONGEST_NAME } from "../../kit/words";
import { Page, PageBar } from "../../shell/page";
import { loadStanding, standing } from "../me";
import { MemberFace } from "../member";
import { longDate } from "./dates";
import { Drawing } from "./drawings";
import { Handover } from "./handover";
import { MemberDialog } from "./member-dialog";
import "./account.css";

const PARTIES = [1, 5, 40];
const TYPING_PAUSE_MS = 200;

function TheDoor(): JSX.Element {
  const door = useCurrent(fetchDoor);
  const [uses, setUses] = useState(1);
  const [made, setMade] = useState<Code>();
  if (!door.value) return <Pending of={door} />;
  const { closed, invitations } = door.value;
  const invite = async (): Promise<void> => {
    setMade(await createInvitation(uses));
    door.reload();
  };
  return (
    <section class="panel" aria-label="The door">
      <h2>The door</h2>
      <Choices
        legend="Who may join"
        hideLegend
        look="cards"
        class="door-choices"
        value={closed}
        onChange={(chosen) => void putDoor(chosen).then(loadStanding).catch(toastError).finally(door.reload)}
        options={[false, true].map((value) => {
          const label = value ? "By invitation" : "Open to anyone";
          const content = (
            <>
              <Drawing of={value ? "closed" : "open"} />
              {label}
            </>
          );
          return { value, label, content };
        })}
      />
      <p class="aside">
        {closed
          ? "Only members see who is in the club. Guests can still play, alone or by a game’s link."
          : "Anyone who can reach this Parlor can take a name."}
      </p>
      {closed && (
        <div class="invite-row">
          <Choices
            legend="People to invite"
            value={uses}
            onChange={setUses}
            options={PARTIES.map((value) => ({ value, label: String(value) }))}
          />
          <Button look="primary" icon="link" onClick={invite}>
            Invite
          </Button>
        </div>
      )}
      {closed && invitations.length > 0 && (
        <ul class="account-rows" aria-label="Invitations">
          {invitations.map(({ id, uses, expires }) => (
            <li key={id}>
              <Drawing of="letter" />
              <p>
                <b>{count(uses, "place")} left</b>
                <small>Until {longDate(expires)}</small>
              </p>
              <Button
                look="quiet"
                icon="trash"
                label="Withdraw"
                onClick={() => deleteInvitation(id).finally(door.reload)}
              />
            </li>
          ))}
        </ul>
      )}
      {made && (
        <Dialog title="An invitation" onClose={() => setMade(undefined)}>
          <Handover code={made.code} path="/club/join#invitation=" />
          <p>
            It lets {count(uses, "person", "people")} in, until {longDate(made.expires)}. It is shown only
            now.
          </p>
        </Dialog>
      )}
    </section>
  );
}

function noteOn({ host, suspended, joined }: Listed): string {
  if (host) return "The host";
  return suspended ? "Suspended" : `Joined on ${longDate(joined)}`;
}

function TheMembers(): JSX.Element {
  const [typed, setTyped] = useState("");
  /** Where each page so far has begun. The last is on show. */
  const [asked, setAsked] = useState({ name: "", starts: [0] });
  const [chosen, setChosen] = useState<Listed>();
  useEffect(() => {
    const pause = setTimeout(
      () => typed === asked.name || setAsked({ name: typed, starts: [0] }),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(pause);
  }, [typed]);
  const { name, starts } = asked;
  const skip = starts.at(-1) ?? 0;
  const roll = useLoaded(() => fetchRoll(name, skip), [name, skip]);
  const { members = [], more = false } = roll.value ?? {};
  const onClose = (): void => {
    setChosen(undefined);
    roll.reload();
  };
  return (
    <section class="panel" aria-label="Members">
      <header class="account-heading">
        <h2>Members</h2>
        <input
          class="text-field"
          type="search"
          aria-label="Find a member"
          placeholder="Find a name"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </header>
      {!roll.value && <Pending of={roll} />}
      {roll.value && members.length === 0 && (
        <p class="aside">{name ? "Nobody has a name like that." : "Nobody has taken a name yet."}</p>
      )}
      <ul class="account-rows">
        {members.map((member) => (
          <li key={member.id} data-suspended={member.suspended}>
            <MemberFace face={member.face} />
            <p>
              <bdi>{member.name}</bdi>
              <small>{noteOn(member)}</small>
            </p>
            <Button icon="edit" label={`Look after ${member.name}`} onClick={() => setChosen(member)} />
          </li>
        ))}
      </ul>
      {(more || skip > 0) && (
        <div class="buttons">
          <Button
            icon="back"
            disabled={skip === 0}
            onClick={() => setAsked({ name, starts: starts.slice(0, -1) })}
          >
            Earlier
          </Button>
          <Button
            icon="next"
            disabled={!more}
            onClick={() => setAsked({ name, starts: [...starts, skip + members.length] })}
          >
            Later
          </Button>
        </div>
      )}
      {chosen && <MemberDialog member={chosen} onClose={onClose} />}
    </section>
  );
}

export function HostPage(): JSX.Element {
  return (
    <Page title="Hosting">
      <PageBar title="Hosting" back={{ href: "/club", label: "The club" }} />
      {standing.value.host ? (
        <div class="column wide account">
          <TheDoor />
          <TheMembers />
        </div>
      ) : (
        <div class="column">
          <section class="panel join-panel">
            <div class="devices-picture">
              <Drawing of="closed" />
            </div>
            <p>
              This page is the host’s. If that is you, open the link that Parlor printed when it started, or
              run <code>parlor club</code> on the server.
            </p>
          </section>
        </div>
      )}
    </Page>
  );
}
