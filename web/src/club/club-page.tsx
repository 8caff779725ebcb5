import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchLobby, type Lobby } from "../api/lobby";
import type { Person } from "../api/members";
import { Button } from "../kit/button";
import { inbox } from "../shell/inbox";
import { Page, PageBar } from "../shell/page";
import { YourMoves } from "../shell/pages/your-moves";
import { ChallengeDialog } from "./challenge-dialog";
import { ChallengeSlip } from "./challenge-slip";
import clubroom from "./clubroom.svg";
import { Company } from "./company";
import { Honours } from "./honours";
import { InPlay } from "./in-play";
import { MembersOnly } from "./join";
import { inGoodStanding, me, standing } from "./me";
import { MemberFace } from "./member";
import { usePolled } from "./polling";
import { profilePath } from "./terms";
import { TournamentList } from "./tournaments/list";
import { Withheld } from "./withheld";
import "./club-page.css";

const POLL_MS = 4000;

interface BoardProps {
  lobby: Lobby;
  onChange(): void;
  /** Missing for a guest, who can only look. */
  onOffer?(): void;
}

function Noticeboard({ lobby, onChange, onOffer }: BoardProps): JSX.Element {
  const { challenges, sent } = inbox.value;
  const slips = [...challenges, ...sent, ...lobby.challenges.filter(({ from }) => from.id !== me.value?.id)];
  return (
    <section class="noticeboard" aria-label="Challenges">
      <header>
        <h2>Challenges</h2>
        {onOffer && (
          <Button look="primary" icon="plus" onClick={onOffer}>
            Offer a game
          </Button>
        )}
      </header>
      <div class="cork">
        {slips.map((slip) => (
          <ChallengeSlip
            key={slip.id}
            challenge={slip}
            rating={lobby.ratings[slip.from.id]?.[slip.game]}
            onChange={onChange}
          />
        ))}
        {slips.length === 0 && (
          <p class="slip">
            <b>Nothing is pinned up just now.</b>
            Offer a game to anyone, or challenge a member by name.
          </p>
        )}
      </div>
    </section>
  );
}

function Rooms({ lobby, onChange }: Omit<BoardProps, "onOffer">): JSX.Element {
  const [offering, setOffering] = useState<{ to?: Person }>();
  const plays = inGoodStanding.value;
  return (
    <div class="club-rooms">
      <div>
        <MembersOnly why="Members challenge each other, earn ratings and play in tournaments." />
        <YourMoves />
        <Noticeboard lobby={lobby} onChange={onChange} onOffer={plays ? () => setOffering({}) : undefined} />
        <TournamentList />
        <InPlay games={lobby.games} />
      </div>
      <div>
        <Company here={lobby.here} onChallenge={plays ? (to) => setOffering({ to }) : undefined} />
        <Honours />
      </div>
      {offering && <ChallengeDialog to={offering.to} onClose={() => setOffering(undefined)} />}
    </div>
  );
}

/** The page at /club: who is here, what they offer, what is being played, and who leads. */
export function ClubPage(): JSX.Element {
  const member = me.value;
  const lobby = usePolled(fetchLobby, POLL_MS, [member?.id]);
  return (
    <Page title="The club" class="club">
      <PageBar title="The club">
        {standing.value.host && (
          <Button
            look="quiet"
            icon="settings"
            caption="Host"
            label="Host: look after the club"
            href="/club/host"
          />
        )}
        {member && (
          <a class="button quiet club-self" href={profilePath(member)} aria-label="Your profile">
            <MemberFace face={member.face} />
            <bdi>{member.name}</bdi>
          </a>
        )}
      </PageBar>
      <img class="clubroom" src={clubroom} alt="" />
      {lobby.value ? <Rooms lobby={lobby.value} onChange={lobby.reload} /> : <Withheld of={lobby} />}
    </Page>
  );
}
