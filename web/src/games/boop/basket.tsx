import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Seat } from "../../api/types";
import { followDrag } from "../../kit/drag";
import { useKeys } from "../../kit/keys";
import type { Input } from "../../kit/scene";
import { play } from "../../kit/sound/mixer";
import { count } from "../../kit/words";
import { PieceArt } from "./art/pieces";
import { Wicker } from "./art/wicker";
import type { MoveDraft } from "./move-draft";
import { pickSquare, refuse } from "./picking";
import { mew } from "./sounds";
import { inHand, KINDS, type Piece, sideName } from "./squares";
import type { Board } from "./types.gen";
import "./basket.css";

interface Props {
  draft: MoveDraft;
  /** The position on show. */
  board: Board;
  seat: Seat;
  /** Whether the viewer picks from these baskets, which they may do ahead of their turn. */
  open: boolean;
  input: Input<Board> | undefined;
}

const NONE_LEFT = {
  kitten: "No kittens are left in your basket.",
  cat: "No cats in your basket: line up three kittens to grow some.",
};

/** How many to draw: a piece is not in its basket while it flies there, or waits on the bed for a choice. */
function resting(draft: MoveDraft, board: Board, piece: Piece): number {
  const away = [...draft.airborne.value, draft.choice.value?.piece];
  const alike = away.filter((other) => other?.seat === piece.seat && other.kind === piece.kind);
  return Math.max(0, inHand(board, piece) - alike.length);
}

function Basket({ draft, board, open, input, piece }: Props & { piece: Piece }): JSX.Element {
  const carried = useSignal<{ x: number; y: number }>();
  const newest = input?.view.board ?? board;
  const { seat, kind } = piece;
  const home = `[data-basket="${seat} ${kind}"]`;
  const shortcut = kind.charAt(0);
  const has = inHand(newest, piece) > 0;

  const choose = (): void => {
    if (!has) {
      refuse(draft, document.querySelector(home), NONE_LEFT[kind]);
      return;
    }
    if (draft.choice.peek()) draft.letGo();
    draft.refused.value = undefined;
    draft.wanted.value = kind;
    play(mew(piece));
  };
  useKeys({ [shortcut]: open ? choose : undefined });

  const lift = (down: PointerEvent): void => {
    if (!input || !has) return;
    const basket = down.currentTarget as HTMLElement;
    const { left, top } = basket.getBoundingClientRect();
    followDrag(down, {
      move({ x, y }, square) {
        if (!carried.peek()) choose();
        carried.value = { x: down.clientX - left + x, y: down.clientY - top + y };
        draft.pointed.value = square;
      },
      drop(square) {
        carried.value = undefined;
        draft.pointed.value = undefined;
        if (square) pickSquare(draft, input, square, basket);
      },
    });
  };

  const shown = Math.max(0, resting(draft, board, piece) - (carried.value ? 1 : 0));
  const shared = {
    class: "basket",
    "data-basket": `${seat} ${kind}`,
    "aria-label": `${sideName(seat)}: ${count(shown, kind)}`,
  };
  const contents = (
    <>
      <Wicker piece={piece} count={shown} />
      <span class="basket-tag">
        <b key={shown}>{shown}</b> <span>{shown === 1 ? kind : `${kind}s`}</span>
      </span>
    </>
  );
  if (!open) {
    return (
      <div {...shared} role="img">
        {contents}
      </div>
    );
  }
  return (
    <button
      {...shared}
      type="button"
      aria-label={`${shared["aria-label"]} (${shortcut.toUpperCase()})`}
      aria-pressed={draft.held(newest, seat).kind === kind}
      aria-keyshortcuts={shortcut}
      onClick={choose}
      onPointerDown={lift}
    >
      {contents}
      <kbd data-key={shortcut.toUpperCase()} />
      {carried.value && (
        <span class="carried" style={{ translate: `${carried.value.x}px ${carried.value.y}px` }}>
          <PieceArt {...piece} startled />
        </span>
      )}
    </button>
  );
}

/** A side's hand: a basket of kittens and a basket of cats. */
export function Baskets(props: Props): JSX.Element {
  return (
    <div class="baskets">
      {KINDS.map((kind) => (
        <Basket key={kind} {...props} piece={{ seat: props.seat, kind }} />
      ))}
    </div>
  );
}
