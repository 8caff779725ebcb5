import type { JSX } from "preact";
import type { Person } from "../api/members";
import "./member.css";

const DRAWINGS = import.meta.glob<string>("./faces/*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** A member's face, as wide as `--face-size`. With no face, it is a guest's. */
export function MemberFace({ face = "guest" }: { face?: string }): JSX.Element {
  const [animal, colour] = face.split("-");
  const drawing = DRAWINGS[`./faces/${animal}.svg`] ?? DRAWINGS["./faces/guest.svg"];
  return <img class="member-face" data-colour={colour} src={drawing} alt="" />;
}

/** With no person, it stands for one who has left. */
export function nameOfMember(person?: Person): string {
  return person?.name ?? "A former member";
}

/** A face and a name on one line. */
export function MemberName({ person, href }: { person?: Person; href?: string }): JSX.Element {
  const Tag = href ? "a" : "span";
  return (
    <Tag class="member-name" href={href}>
      <MemberFace face={person?.face} />
      <bdi>{nameOfMember(person)}</bdi>
    </Tag>
  );
}
