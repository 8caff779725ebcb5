import type { JSX } from "preact";
import { type Person, putProfile } from "../api/members";
import { useOnce } from "../kit/presses";
import { navigate } from "../shell/router";
import { me, standing, startAfresh } from "./me";
import { MemberFace } from "./member";
import "./who.css";

/** More than these would crowd the lamp. */
const MOST_ON_HOME = 4;

/** Switches this browser to one of the household's profiles. */
export function ProfileButton({ person }: { person: Person }): JSX.Element {
  const current = person.id === (me.value?.id ?? "");
  const choose = useOnce(() => (current ? navigate("/") : putProfile(person.id).then(startAfresh)));
  return (
    <button type="button" class="profile" aria-pressed={current} title={person.name} onClick={() => choose()}>
      <MemberFace face={person.face} />
      <bdi>{person.name}</bdi>
    </button>
  );
}

/** Who is playing, at the top of home. One person alone is shown nothing. */
export function Who(): JSX.Element | null {
  const { profiles = [] } = standing.value;
  if (profiles.length < 2) return null;
  const others = profiles.filter(({ id }) => id !== (me.value?.id ?? ""));
  return (
    <nav class="who" aria-label="Who is playing">
      <a class="profile" aria-current href="/club/profiles">
        <MemberFace face={me.value?.face} />
        <bdi>{me.value?.name ?? "Guest"}</bdi>
      </a>
      <div>
        {others.slice(0, MOST_ON_HOME).map((person) => (
          <ProfileButton key={person.id} person={person} />
        ))}
      </div>
    </nav>
  );
}
