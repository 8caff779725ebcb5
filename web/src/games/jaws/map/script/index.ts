import type { GameEvent } from "../../../../api/types";
import { locate } from "../../compass";
import type { JawsEvent } from "../../types.gen";
import { type Act, middleOf, type Setting } from "./acts";
import { CREW } from "./crew";
import { NEWS } from "./news";
import { SHARK } from "./shark";

const DUSK = 0.55;

const ACTS = { ...NEWS, ...SHARK, ...CREW };

/** Acts out a move's events on the map, one after another. */
export function actOut(setting: Setting, events: readonly GameEvent[]): void {
  const { props, board } = setting;
  let at = 0;
  for (const event of events) {
    const act = ACTS[event.kind as JawsEvent["kind"]] as Act<GameEvent> | undefined;
    at += act?.(setting, { ...event, place: locate(event.to ?? "a1"), at }) ?? 0;
  }
  const happened = (kind: JawsEvent["kind"]): boolean => events.some((event) => event.kind === kind);
  // The aid and the marked cells would give the answer away before it is told.
  if ((["report", "fired", "pinged", "looked"] as const).some(happened))
    for (const part of ["odds", "offers"]) props.move(part, { opacity: [0, 1] }, at, 250);
  if (happened("report") && !board.shark) {
    props.move("dusk", { opacity: [DUSK, 0] }, at, 400);
    if (events.length === 1) props.shout("All quiet…", middleOf(board), 250);
  }
}
