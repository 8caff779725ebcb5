import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { count } from "../../kit/words";
import { type Banner, friendBanner, premoveBanner, troubleBanner } from "./banner";
import { useFinishBanner } from "./finish";
import { NameDialog } from "./seat-name";
import { status } from "./status";
import { teamBanner } from "./team-banner";
import "./status-bar.css";

/** Most breaks are mended before they are worth a word. */
const WORTH_A_WORD_MS = 1200;

function useLasting(holds: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(setLasted, WORTH_A_WORD_MS, true);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

function useConnectionBanner<Board>(table: Table<Board>): Banner | undefined {
  const online = table.online.value;
  if (!useLasting(!online || table.unanswered.value > 0)) return undefined;
  return {
    kind: "offline",
    text: online ? "Sending your move…" : "Reconnecting… Your game is safe.",
    answers: [],
  };
}

interface Props<Board> {
  table: Table<Board>;
  /** Set if the players have cards, which say who is there. */
  cards?: boolean;
}

function company<Board>({ table, cards }: Props<Board>): string {
  const { seats, spectators, waiting } = table.snapshot.value;
  if (table.mine.length === 0) return "You are watching";
  const notes = spectators > 0 ? [count(spectators, "spectator")] : [];
  if (table.friend !== undefined && !cards && !waiting) {
    notes.unshift(`${table.nameOf(table.friend)} is ${seats[table.friend].connected ? "here" : "away"}`);
  }
  return notes.join(" · ");
}

/** Whose turn it is, and under that a banner or the company. It covers nothing, and never moves the board. */
export function StatusBar<Board>({ table, cards }: Props<Board>): JSX.Element {
  const [naming, setNaming] = useState(false);
  const withFriend = teamBanner(table) ?? friendBanner(table, () => setNaming(true));
  const finish = useFinishBanner(table);
  const asked = withFriend?.kind === "asked" ? withFriend : undefined;
  const banner =
    useConnectionBanner(table) ??
    troubleBanner(table) ??
    asked ??
    premoveBanner(table) ??
    withFriend ??
    finish;
  const question = asked?.text;
  useEffect(() => {
    if (question) play(CHIME);
  }, [question]);
  return (
    <>
      <div class={`table-status ${banner ? `banner ${banner.kind}` : ""}`}>
        <div>
          <p role="status">{status(table)}</p>
          <small aria-live="polite" title={banner?.text}>
            {banner?.text ?? company({ table, cards })}
          </small>
        </div>
        {banner?.answers.map((answer) => (
          <Button key={answer.caption} {...answer} />
        ))}
      </div>
      {naming && <NameDialog table={table} onClose={() => setNaming(false)} />}
    </>
  );
}
