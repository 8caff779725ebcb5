import type { JSX } from "preact";
import { useLoaded } from "../kit/loading";
import { catalog } from "../shell/catalog";
import { inbox } from "../shell/inbox";
import { me, standing } from "./me";
import { MemberFace } from "./member";
import "./door.css";

/** The way from home to the club. At a private server it waits until somebody has taken a name. */
export function ClubDoor(): JSX.Element | null {
  const member = me.value;
  if (!standing.value.club || !(member || catalog.value.share_url)) return null;
  const waiting = inbox.value.challenges.length;
  return (
    <a class="club-door" href="/club">
      {member && <MemberFace face={member.face} />}
      The club
      {waiting > 0 && (
        <b>
          {waiting}
          <span class="unseen"> waiting</span>
        </b>
      )}
    </a>
  );
}

/** The doorbell, which is no part of the first page. Without it, Parlor only lacks an inbox. */
export function LateDoorbell(): JSX.Element | null {
  const wanted = standing.value.club && (me.value !== undefined || catalog.value.share_url !== undefined);
  const loaded = useLoaded(async () => (wanted ? import("./doorbell") : undefined), [wanted]).value;
  return loaded ? <loaded.Doorbell /> : null;
}
