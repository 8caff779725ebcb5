import type { JSX } from "preact";
import { actOnTournament, type Tournament, type TournamentAction } from "../../api/tournaments";
import { Button } from "../../kit/button";
import { confirmFirst } from "../../kit/dialog";
import { count } from "../../kit/words";
import { refreshInbox } from "../../shell/inbox";
import { inGoodStanding } from "../me";
import { type Result, resultsOf } from "./results";
import { nameOf, ordinal, resultInWords, stillPlaying } from "./words";

const SITTING_OUT: Partial<Record<Result["kind"], string>> = {
  bye: "You have a bye",
  rest: "You rest in this round",
  absent: "You play from the next round",
};

function whereYouStand(t: Tournament): string {
  const mine = t.standings.find(({ number }) => number === t.you);
  const latest = mine && resultsOf(t)[mine.number]?.at(-1);
  const starter = t.can_organise ? "you start it" : `${t.maker?.name ?? "the host"} starts it`;
  if (t.phase === "cancelled") return "This tournament was cancelled.";
  if (t.phase === "finished") return mine ? `You finished ${ordinal(mine.rank)} of ${t.players}.` : "";
  if (t.phase === "open") return `${t.entered ? "You are in. " : ""}Play begins when ${starter}.`;
  if (!t.entered) {
    const invitation = t.can_join ? ` You can ${mine ? "come back" : "still join"} for the next round.` : "";
    return `${mine ? "You are withdrawn" : stillPlaying(t)}.${invitation}`;
  }
  if (latest?.kind === "playing") return `You play ${nameOf(latest.opponent)} in round ${t.round}.`;
  const done = latest?.opponent
    ? `You ${resultInWords(latest).replace(/^./, (first) => first.toLowerCase())}`
    : "";
  return `${done || SITTING_OUT[latest?.kind ?? "absent"]}. ${stillPlaying(t)}.`;
}

/** Where the player stands, and all that they can do about it. */
export function YourPart({ of: t, onChange }: { of: Tournament; onChange(): void }): JSX.Element {
  const act = (action: TournamentAction): Promise<unknown> =>
    actOnTournament(t.id, action).then(refreshInbox).finally(onChange);
  const running = t.phase === "running";
  const start = async (): Promise<void> => {
    const detail = `Round 1 is paired at once, for ${count(t.players, "player")}${t.entered ? "" : ". You are not one of them"}.`;
    if (await confirmFirst({ title: "Start the tournament?", detail, verb: "Start" })) await act("start");
  };
  const withdraw = async (): Promise<void> => {
    const detail = "Your results stand. You forfeit any game that has not yet begun.";
    if (!running || (await confirmFirst({ title: "Withdraw?", detail, verb: "Withdraw" })))
      await act("withdraw");
  };
  const cancel = async (): Promise<void> => {
    const detail = "Nobody wins it. Games that have begun can still be finished.";
    if (await confirmFirst({ title: "Call the tournament off?", detail, verb: "Call it off" }))
      await act("cancel");
  };
  return (
    <div class="your-part">
      <p role="status">{whereYouStand(t)}</p>
      <div class="buttons">
        {t.your_games.map((id, leg, all) => (
          <Button key={id} look="primary" icon="play" href={`/g/${id}`}>
            {all.length > 1 ? `Game ${leg + 1}` : "Go to your game"}
          </Button>
        ))}
        {t.can_join && inGoodStanding.value && (
          <Button look="primary" icon="plus" onClick={() => act("join")}>
            {t.you === undefined ? "Join" : "Come back"}
          </Button>
        )}
        {t.can_organise && !running && (
          <Button look={t.entered ? "primary" : "plain"} icon="flag" disabled={t.players < 2} onClick={start}>
            Start
          </Button>
        )}
        {t.entered && (running || t.phase === "open") && <Button onClick={withdraw}>Withdraw</Button>}
        {t.can_organise && <Button onClick={cancel}>Call off</Button>}
      </div>
    </div>
  );
}
