import type { ComponentChildren, JSX } from "preact";
import { acceptChallenge, type Challenge, dropChallenge, type MemberRating } from "../api/lobby";
import { hasCode } from "../api/request";
import { Button } from "../kit/button";
import { Dots } from "../kit/loading";
import { refreshInbox } from "../shell/inbox";
import { Miniature } from "../shell/miniature";
import { navigate } from "../shell/router";
import { inGoodStanding, me } from "./me";
import { MemberName } from "./member";
import { headlineOf, profilePath, ratingInWords, smallPrintOf } from "./terms";
import "./challenge-slip.css";

interface Props {
  challenge: Challenge;
  /** The challenger's. */
  rating?: MemberRating;
  /** Called once it has been answered, or found to be gone. */
  onChange?(): void;
  children?: ComponentChildren;
}

function Own({ challenge: { to, declined } }: Props): JSX.Element {
  return (
    <header>
      {to ? <MemberName person={to} href={profilePath(to)} /> : <b>Open to anyone</b>}
      <em>
        {declined ? "said no" : "waiting"} {!declined && <Dots />}
      </em>
    </header>
  );
}

function Others({ challenge: { from, to }, rating }: Props): JSX.Element {
  return (
    <header>
      <MemberName person={from} href={profilePath(from)} />
      <em>{to ? "challenges you" : rating && ratingInWords(rating)}</em>
    </header>
  );
}

/** A challenge on a slip of paper, with the answers that are the player's to give. */
export function ChallengeSlip(props: Props): JSX.Element {
  const { challenge, onChange, children } = props;
  const { id, from, to, game, declined } = challenge;
  const own = from.id === me.value?.id;
  const settle = (): Promise<void> => refreshInbox().then(onChange);
  const accept = (): Promise<void> =>
    acceptChallenge(id)
      .then((game) => navigate(`/g/${game}`))
      .finally(settle);
  const drop = (): Promise<void> =>
    dropChallenge(id)
      .catch((error: unknown) => {
        if (!hasCode(error, "no_such_challenge")) throw error;
      })
      .finally(settle);
  return (
    <article
      class="slip"
      data-kind={own ? "own" : to ? "yours" : "open"}
      aria-label={own ? "Your challenge" : `A challenge from ${from.name}`}
    >
      {own ? <Own {...props} /> : <Others {...props} />}
      <div class="slip-terms">
        <Miniature game={game} />
        <p>
          <b>{headlineOf(challenge)}</b>
          <small>{smallPrintOf(challenge, own)}</small>
        </p>
      </div>
      {inGoodStanding.value && (
        <footer>
          {!own && (
            <Button look="primary" icon="check" onClick={accept}>
              Accept
            </Button>
          )}
          {(own || to) && (
            <Button onClick={drop}>{own ? (declined ? "Take it down" : "Withdraw") : "Decline"}</Button>
          )}
          {children}
        </footer>
      )}
    </article>
  );
}
