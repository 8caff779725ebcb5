import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findMembers } from "../api/lobby";
import type { Person } from "../api/members";
import { explain } from "../api/request";
import { Button } from "../kit/button";
import { useLoaded } from "../kit/loading";
import { LONGEST_NAME } from "../kit/words";
import { BringOthers } from "./bring-others";
import { inGoodStanding, me, standing } from "./me";
import { MemberName } from "./member";
import { profilePath } from "./terms";

interface Props {
  here: readonly Person[];
  onChallenge?(to: Person): void;
}

/** Who is here and, under them, members who are away. Typing looks for any member. */
export function Company({ here, onChallenge }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const wanted = typed.trim();
  const { value: found, error } = useLoaded(() => findMembers(wanted), [wanted, here.length]);
  const isHere = ({ id }: Person): boolean => here.some((person) => person.id === id);
  const listed = wanted ? (found ?? []) : [...here, ...(found ?? []).filter((person) => !isHere(person))];
  return (
    <section class="panel company" aria-label="Members">
      <header>
        <h2>
          Who is here <small>{here.length}</small>
        </h2>
        {(inGoodStanding.value || standing.value.host) && <BringOthers />}
      </header>
      <input
        class="text-field"
        type="search"
        aria-label="Find a member"
        placeholder="Find a member"
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <ul class="more-below">
        {listed.map((person) => (
          <li key={person.id} data-here={isHere(person)}>
            <MemberName person={person} href={profilePath(person)} />
            <small>{person.id === me.value?.id ? "you" : isHere(person) ? "here" : "away"}</small>
            {onChallenge && person.id !== me.value?.id && (
              <Button label={`Challenge ${person.name}`} onClick={() => onChallenge(person)}>
                Challenge
              </Button>
            )}
          </li>
        ))}
      </ul>
      {listed.length === 0 && (
        <p class="aside">
          {error
            ? explain(error)
            : wanted
              ? "No member has such a name."
              : "Nobody has joined yet. Be the first."}
        </p>
      )}
    </section>
  );
}
