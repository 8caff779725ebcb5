import { batch, type Signal, signal } from "@preact/signals";
import { type Context, createContext } from "preact";
import type { Seat } from "../../api/types";
import type { Input } from "../../kit/scene";
import { type Choice, nextOption, optionsThrough } from "./choice";
import { afterBoops, inHand, type Kind, ofKind, type Piece, piecesOn } from "./squares";
import type { Board, Option } from "./types.gen";

/** What came of picking a square. */
export type Picked = "moved" | "asked" | "offered" | { refusal: string };

/** A move in the making, shared by the bed and the baskets. None of it reaches the server. */
export class MoveDraft {
  readonly wanted: Signal<Kind> = signal("kitten");
  /** The square under the mouse, the keyboard's focus or a dragged piece. */
  readonly pointed = signal<string>();
  /** The square that a finger held or slid to. It outlasts the touch. */
  readonly touched = signal<string>();
  readonly choice = signal<Choice>();
  /** The option that waits to be confirmed, when a piece belongs to several. */
  readonly offered = signal<Option>();
  /** Why the latest pick came to nothing. Each is a new object, so that a repeat is shown afresh. */
  readonly refused = signal<{ reason: string }>();
  /** Set once the open choice is answered. */
  readonly answered = signal(false);
  /** Pieces that the position has in hand, but that are still on their way to the basket. */
  readonly airborne = signal<readonly Piece[]>([]);

  /** The piece that a seat would place: the wanted kind, unless it has none. */
  held(board: Board, seat: Seat): Piece {
    const wanted = { seat, kind: this.wanted.value };
    return inHand(board, wanted) > 0 ? wanted : { seat, kind: wanted.kind === "cat" ? "kitten" : "cat" };
  }

  optionsAt({ view }: Input<Board>, square: string | undefined): Option[] {
    const { kind } = this.held(view.board, view.turn as Seat);
    return view.board.options.filter(
      ({ move, piece, cell }) => piece === kind && cell === square && view.moves.includes(move),
    );
  }

  /** Places the held piece on a square, or answers the open choice with the piece there. */
  pick(input: Input<Board>, square: string): Picked {
    return batch(() => {
      const choice = this.choice.value;
      this.refused.value = undefined;
      return choice && choice.position === input.view.position
        ? this.answer(input, choice, square)
        : this.place(input, square);
    });
  }

  take(input: Input<Board>, option: Option): void {
    this.answered.value = true;
    this.play(input, option);
  }

  /** Forgets the open choice, as when it is cancelled or the game has moved on. */
  letGo(): void {
    batch(() => {
      this.choice.value = undefined;
      this.offered.value = undefined;
      this.touched.value = undefined;
      this.refused.value = undefined;
      this.answered.value = false;
    });
  }

  private place(input: Input<Board>, square: string): Picked {
    const { view, previews } = input;
    const before = piecesOn(view.board);
    const options = this.optionsAt(input, square);
    const [first] = options;
    this.letGo();
    if (!first) {
      return { refusal: before.has(square) ? `${square} is taken: pick an empty square.` : "Not there." };
    }
    this.pointed.value = undefined;
    if (options.length === 1) {
      this.play(input, first);
      return "moved";
    }
    const piece = { seat: view.turn as Seat, kind: first.piece };
    const events = ofKind(previews[first.move] ?? [], "placed", "booped", "fell", "stood", "blocked");
    const pieces = afterBoops(before, events);
    this.choice.value = { position: view.position, piece, square, options, events, pieces };
    return "asked";
  }

  private answer(input: Input<Board>, choice: Choice, square: string): Picked {
    const options = optionsThrough(choice.options, square);
    const [first] = options;
    if (!first) return { refusal: "Pick one of the ringed pieces, or cancel." };
    if (options.length === 1) {
      this.take(input, first);
      return "moved";
    }
    // Only a second pick of the same piece turns to its next option.
    const again = this.touched.value === square;
    this.offered.value = again ? nextOption(options, this.offered.value) : first;
    this.touched.value = square;
    return "offered";
  }

  private play(input: Input<Board>, option: Option): void {
    input.play(option.move);
    this.wanted.value = "kitten";
  }
}

/** A table shares one draft between its board and its baskets. A board with no table keeps its own. */
export const TableDraft: Context<MoveDraft | undefined> = createContext<MoveDraft | undefined>(undefined);
