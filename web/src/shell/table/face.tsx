import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Outcome, Ply, Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar, type Gaze } from "../../kit/avatar";
import { MOODS, type Mood, reaction, restingMood } from "../../kit/mood";
import { play } from "../../kit/sound/mixer";
import { characterFor } from "../cast";

/** A reaction waits for the move to land, shows for a while, and is not voiced too often. */
const REACTION = { afterMs: 380, forMs: 1700, quietMs: 4000 };
const LAST_WORD_MS = 1300;
const IN_PLAY = MOODS.filter((mood) => mood !== "won" && mood !== "lost");

export function finalMood(outcome: Outcome, seat: Seat): Mood {
  if (outcome.winner === null) return "calm";
  return outcome.winner === seat ? "won" : "lost";
}

function gazeAt(face: Element | null, ply: Ply | undefined): Gaze | undefined {
  const cell = document.querySelector(`[data-cell="${ply?.events.find((event) => event.to)?.to}"]`);
  if (!face || !cell) return undefined;
  const from = face.getBoundingClientRect();
  const to = cell.getBoundingClientRect();
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const distance = Math.hypot(x, y) || 1;
  return { x: x / distance, y: y / distance };
}

/** A computer seat's character, watching the game and reacting to what is good or bad for it. */
export function Face<Board>({ table, seat }: { table: Table<Board>; seat: Seat }): JSX.Element {
  const { view, ply, fresh } = table.scene.value;
  const { seats, outcome: ended } = table.snapshot.value;
  const character = characterFor(table.game, seats[seat], seat);
  const element = useRef<HTMLDivElement>(null);
  const chances = useRef<number | undefined>(undefined);
  const spokeAt = useRef(Number.NEGATIVE_INFINITY);
  const calming = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const [passing, setPassing] = useState<Mood>();
  const [gaze, setGaze] = useState<Gaze>();

  useLayoutEffect(() => {
    // An observer is called once the page is laid out, so measuring then costs nothing.
    const laidOut = new ResizeObserver(() => setGaze(gazeAt(element.current, ply)));
    if (element.current) laidOut.observe(element.current);
    return () => laidOut.disconnect();
  }, [ply]);

  useEffect(() => {
    const estimate = ply?.seat === seat ? ply.chances : undefined;
    const swing = estimate === undefined ? 0 : estimate - (chances.current ?? estimate);
    chances.current = fresh ? (estimate ?? chances.current) : estimate;
    const mood = fresh && ply && !view.outcome && reaction({ gain: table.game.gain(ply, seat), swing });
    if (!mood) return;
    const reacting = setTimeout(() => {
      setPassing(mood);
      clearTimeout(calming.current);
      calming.current = setTimeout(() => setPassing(undefined), REACTION.forMs);
      if (performance.now() - spokeAt.current < REACTION.quietMs) return;
      spokeAt.current = performance.now();
      play(character.say(mood), { channel: "voices" });
    }, REACTION.afterMs);
    return () => clearTimeout(reacting);
  }, [ply]);

  const settled = table.history.at.value === undefined && !table.playback.busy.value;
  const outcome = settled ? ended : view.outcome;
  const lastWord = outcome && finalMood(outcome, seat);
  useEffect(() => {
    if (!lastWord || !table.endedHere) return;
    return play(character.say(lastWord), { channel: "voices", delay: LAST_WORD_MS });
  }, [lastWord, character, table]);

  const talking = table.remarks.value.find((remark) => remark.seat === seat)?.mood;
  const mood =
    lastWord ?? talking ?? passing ?? (view.turn === seat ? "thinking" : restingMood(chances.current ?? 0.5));
  return (
    <div class="face" ref={element}>
      <Avatar character={character} mood={mood} ready={IN_PLAY} gaze={gaze} />
    </div>
  );
}
