import type { GameEvent, View } from "../../api/types";
import { capitalised } from "../../kit/words";
import type { Outlook } from "./outlook";
import { ofKind, pieceName, pieceOf, sideName } from "./squares";
import type { Board, BoopEvent, Row } from "./types.gen";

/** The rows that wait for their owner's turn. None waits once the game is over. */
export function waitingRows({ board, outcome }: View<Board>): readonly Row[] {
  return outcome ? [] : board.rows;
}

function gravest(rows: readonly Row[]): Row | undefined {
  return rows.find((row) => row.all_cats) ?? rows[0];
}

/** Explains a waiting row, the gravest if there are several. */
export function rowNotice(rows: readonly Row[]): string | undefined {
  const row = gravest(rows);
  if (!row) return undefined;
  const side = sideName(row.seat);
  return row.all_cats
    ? `${side}’s three cats win on ${side}’s turn, if they still stand.`
    : `${side}’s row counts on ${side}’s turn, if it still stands.`;
}

export interface Note {
  text: string;
  /** A warning is of the bed as it stands. A tip or a caution is of the move pointed at. */
  look: "warning" | "caution" | "tip";
}

/** What the bed says. A move that is pointed at says what would become of any waiting row. */
export function bedNote(waiting: readonly Row[], { events, leaves, headline }: Outlook): Note | undefined {
  const left = gravest(leaves);
  if (left) {
    const side = sideName(left.seat);
    const gift = left.all_cats ? "three cats in a row, to win" : "a row, to count";
    return { text: `This leaves ${side} ${gift} on ${side}’s turn.`, look: "caution" };
  }
  const [placed] = events;
  const broken =
    placed && ofKind(events, "won").length === 0 && waiting.find((row) => row.seat !== placed.seat);
  if (broken) return { text: `This breaks up ${sideName(broken.seat)}’s row.`, look: "tip" };
  if (headline) return { text: headline, look: "tip" };
  const notice = rowNotice(waiting);
  return notice ? { text: notice, look: "warning" } : undefined;
}

/** The one thing most worth knowing about a move before it is made, if the arrows do not say it. */
export function headline(events: readonly GameEvent[], options: number): string | undefined {
  const has = (kind: BoopEvent["kind"]): boolean => ofKind(events, kind).length > 0;
  if (has("won")) return "This wins the game!";
  if (options > 1) return "Then you choose what to take back as cats.";
  if (has("graduated")) return "Three in a row: they come back as cats!";
  if (has("stood")) return "A cat will not budge for a kitten.";
  if (has("blocked")) return "A piece with another behind it stays put.";
  return undefined;
}

const FATES = { fell: "falls off", stood: "will not budge", blocked: "is blocked" };

/** The arrows, in words. */
export function forecastWords(events: readonly GameEvent[]): string {
  return ofKind(events, "booped", "fell", "stood", "blocked")
    .map((event) => {
      const fate = event.kind === "booped" ? `goes to ${event.to}` : FATES[event.kind];
      return `${capitalised(pieceName(pieceOf(event)))} on ${event.from} ${fate}.`;
    })
    .join(" ");
}
