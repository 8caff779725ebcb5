import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ClubGame, type ClubSide, fetchProfile, type MemberProfile } from "../api/lobby";
import { Button } from "../kit/button";
import { count } from "../kit/words";
import { useBoxes } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";
import { Miniature } from "../shell/miniature";
import { Page, PageBar } from "../shell/page";
import { ago } from "../shell/pages/summaries";
import { RatingGraph } from "../shell/rating-graph";
import { ChallengeDialog } from "./challenge-dialog";
import { inGoodStanding, me } from "./me";
import { MemberFace, MemberName } from "./member";
import { usePolled } from "./polling";
import { RatingChange } from "./rating-change";
import { ratingInWords } from "./terms";
import { Withheld } from "./withheld";
import "./profile-page.css";

const AT_FIRST = 15;
const POLL_MS = 30_000;

interface Props {
  profile: MemberProfile;
}

/** The member's side of a game, and then the other. */
function sidesOf({ sides: [first, second] }: ClubGame, member: string): [ClubSide, ClubSide] {
  return first.member?.id === member ? [first, second] : [second, first];
}

function GameCard({ profile, game }: Props & { game: string }): JSX.Element | null {
  const rating = profile.ratings[game];
  if (!rating) return null;
  const rated = profile.history.filter((played) => played.game === game && played.sides[0].after).reverse();
  const course = rated.flatMap((played, i) => {
    const [{ before = 0, after = 0 }] = sidesOf(played, profile.id);
    const end = { at: played.ended ?? "", rating: after, deviation: 0 };
    return i === 0 ? [{ at: played.began, rating: before, deviation: 0 }, end] : [end];
  });
  const record = profile.record[game];
  return (
    <li class="panel profile-rating">
      <header>
        <Miniature game={game} />
        <div>
          <h3>{gameInfo(game).title}</h3>
          <p class="aside">{rating.games > 0 ? count(rating.games, "rated game") : "Not rated yet"}</p>
        </div>
        {rating.games > 0 && <b>{ratingInWords(rating)}</b>}
      </header>
      {course.length > 0 && <RatingGraph history={course} games={rated.length} />}
      {record && (
        <p class="profile-record">
          You have won <b>{record.won}</b>, drawn <b>{record.drawn}</b> and lost <b>{record.lost}</b>
        </p>
      )}
    </li>
  );
}

function Played({ played, member }: { played: ClubGame; member: string }): JSX.Element {
  const { id, game, rated, began, ended, deleted, tournament } = played;
  const [own, other] = sidesOf(played, member);
  const result = ended ? ["Lost", "Drew", "Won"][2 * (own.points ?? 0)] : "Playing";
  const kind = `${rated ? "Rated" : "Casual"} ${gameInfo(game).title}${tournament ? ", in a tournament" : ""}`;
  const Row = deleted ? "div" : "a";
  return (
    <Row class="profile-game" href={deleted ? undefined : `/g/${id}${ended ? "?replay" : ""}`}>
      <em data-result={result}>{result}</em>
      <span>
        <MemberName person={other.member} />
        <small>
          {kind} · {ago(new Date(ended ?? began), new Date())}
        </small>
      </span>
      {own.after && <RatingChange side={own} />}
    </Row>
  );
}

function History({ profile: { id, history } }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  const shown = whole ? history : history.slice(0, AT_FIRST);
  return (
    <section>
      <h2>Games in the club</h2>
      {history.length === 0 ? (
        <p class="aside">None yet.</p>
      ) : (
        <ul class="panel profile-history">
          {shown.map((played) => (
            <li key={played.id}>
              <Played played={played} member={id} />
            </li>
          ))}
        </ul>
      )}
      {shown.length < history.length && (
        <Button onClick={() => setWhole(true)}>Show the latest {history.length}</Button>
      )}
    </section>
  );
}

function Heading({ profile }: Props): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const { id, name, face, here, joined, record } = profile;
  const total = (outcome: "won" | "lost"): number =>
    Object.values(record).reduce((sum, score) => sum + score[outcome] + score.drawn / 2, 0);
  return (
    <header class="profile-heading">
      <MemberFace face={face} />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="aside">
          <span data-here={here}>{here ? "Here now" : "Away"}</span> · a member since{" "}
          {new Date(joined).toLocaleDateString("en-GB", { month: "long", year: "numeric" })}
        </p>
      </div>
      {Object.keys(record).length > 0 && (
        <p class="profile-score">
          <small>Your record</small>
          <b>
            {total("won")} – {total("lost")}
          </b>
        </p>
      )}
      {me.value?.id === id ? (
        <Button icon="settings" href="/club/me">
          Your account
        </Button>
      ) : (
        inGoodStanding.value && (
          <Button look="primary" onClick={() => setChallenging(true)}>
            Challenge
          </Button>
        )
      )}
      {challenging && <ChallengeDialog to={profile} onClose={() => setChallenging(false)} />}
    </header>
  );
}

/** The page at /club/members/ID: a member's ratings and games, and the player's record against them. */
export function ProfilePage({ id }: { id: string }): JSX.Element {
  const loaded = usePolled(() => fetchProfile(id), POLL_MS, [id, me.value?.id]);
  const profile = loaded.value;
  const boxes = useBoxes();
  return (
    <Page title={profile?.name ?? "A member"}>
      <PageBar title="A member" back={{ href: "/club", label: "The club" }} />
      {profile ? (
        <div class="column wide">
          <Heading profile={profile} />
          <ul class="profile-ratings" aria-label="Ratings">
            {boxes.map(({ name }) => (
              <GameCard key={name} profile={profile} game={name} />
            ))}
          </ul>
          <History profile={profile} />
        </div>
      ) : (
        <Withheld of={loaded} />
      )}
    </Page>
  );
}
