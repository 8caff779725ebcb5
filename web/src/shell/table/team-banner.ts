import type { Motion } from "../../api/types";
import type { Table } from "../../contract/table";
import { awaitedFor, hasVoted, meIn, namesOf, partnersIn } from "../team";
import type { Answer, Banner } from "./banner";

/** A motion that a partner or the viewer has made, and that is not yet agreed. */
function motionBanner<Board>(table: Table<Board>, motion: Motion, agree: Answer): Banner | undefined {
  const view = table.snapshot.value;
  const deed = motion === "resign" ? "resign" : "draw";
  const drop = (caption: string): Answer => ({ icon: "close", caption, onClick: () => table.dropOffer() });
  if (hasVoted(meIn(view), motion)) {
    const text = `To ${deed}, ${namesOf(awaitedFor(view, motion))} must agree.`;
    return { kind: "asking", text, answers: [drop("Withdraw")] };
  }
  const movers = partnersIn(view).filter((partner) => hasVoted(partner, motion));
  if (movers.length === 0) return undefined;
  return {
    kind: "asked",
    text: `${namesOf(movers)} would ${deed}. Agree?`,
    answers: [agree, drop("Play on")],
  };
}

/** What a player has to settle with their partners, the most pressing first. */
export function teamBanner<Board>(table: Table<Board>): Banner | undefined {
  const { can, waiting } = table.snapshot.value;
  const goOn: Answer = {
    icon: "next",
    caption: "Go on",
    label: "Go on without them: the computer finishes their turn",
    onClick: () => table.act("go-on"),
  };
  return (
    motionBanner(table, "resign", { icon: "flag", caption: "Agree", onClick: () => table.act("resign") }) ??
    motionBanner(table, "draw", { icon: "check", caption: "Agree", onClick: () => table.offer("draw") }) ??
    (can.go_on && !waiting ? { kind: "asking", text: "Go on without them?", answers: [goOn] } : undefined)
  );
}
