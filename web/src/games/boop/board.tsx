import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Seat } from "../../api/types";
import type { Place } from "../../kit/cells";
import { Fit } from "../../kit/fit";
import { type Cell, Coordinates, Grid } from "../../kit/grid";
import type { BoardProps } from "../../kit/scene";
import { useActing } from "./acting";
import { BedFoot, BedHead } from "./art/bed";
import { PieceArt } from "./art/pieces";
import { Baskets } from "./basket";
import { Extras } from "./extras";
import { MoveDraft, TableDraft } from "./move-draft";
import { choosingOutlook, NO_OUTLOOK, placingOutlook } from "./outlook";
import { Lasso, Overlay, Pushes, Tracks } from "./overlay";
import { refuse, usePicking, useRefusal } from "./picking";
import { Prompt } from "./prompt";
import { fabricAt, KINDS, type Kind, ofKind, pieceName, pieceOf, piecesOn, SIZE, SQUARES } from "./squares";
import type { Board } from "./types.gen";
import { bedNote, forecastWords, waitingRows } from "./words";
import "./board.css";
import "./quilt.css";

/** The bed, with the game on its quilt. */
export function Bed({ scene, input, premove, marks }: BoardProps<Board>): JSX.Element {
  const tableDraft = useContext(TableDraft);
  const draft = useMemo(() => tableDraft ?? new MoveDraft(), [tableDraft]);
  const bed = useRef<HTMLDivElement>(null);
  const picking = usePicking(draft, input);
  const refusal = useRefusal(draft);
  useActing(bed, scene, draft);
  const advised = KINDS.find((kind) => kind === marks?.piece);
  useLayoutEffect(() => {
    if (advised) draft.wanted.value = advised;
  }, [advised, draft]);

  const { view, ply, fresh } = scene;
  const open = draft.choice.value;
  const choice = open?.position === view.position && (input || draft.answered.value) ? open : undefined;
  const pieces = choice?.pieces ?? piecesOn(view.board);
  const last = choice?.events ?? ply?.events ?? [];
  const lastSquare = ofKind(last, "placed")[0]?.to;
  const waiting = choice ? [] : waitingRows(view);

  let outlook = NO_OUTLOOK;
  if (choice) outlook = choosingOutlook(draft, choice);
  else if (input && input.view.position === view.position) outlook = placingOutlook(draft, input);
  const [placing] = ofKind(outlook.events, "placed");
  const startled = ofKind(outlook.events, "booped", "fell").map((event) => event.from);
  const note = bedNote(waiting, outlook);
  const touchHint = placing && draft.touched.value && `Tap ${placing.to} to place it.`;
  const words = refusal ?? [note?.text, touchHint].filter(Boolean).join(" ");
  const ringed = new Map([...waiting, ...outlook.leaves].map((row) => [row.cells.join(), row]));

  const cell = (square: string, place: Place): Cell => {
    const piece = pieces.get(square);
    const takeable = choice?.options.some(({ take }) => take.includes(square));
    const notes = [
      piece ? pieceName(piece) : "empty",
      takeable && "can be taken",
      waiting.some((row) => row.cells.includes(square)) && "in a waiting row",
    ];
    return {
      label: notes.filter(Boolean).join(", "),
      class: input && (choice ? takeable : !piece) ? "inviting" : undefined,
      selected: choice && outlook.chosen.includes(square),
      content: (
        <>
          <div class="patch" data-fabric={fabricAt(place)} data-last={square === lastSquare} />
          {piece && (
            <div class="boop-piece" data-piece={square} data-aside={choice && !takeable}>
              <PieceArt {...piece} startled={startled.includes(square)} />
            </div>
          )}
          {premove?.intent?.to === square && !piece && (
            <div class="boop-piece hovering">
              <PieceArt seat={premove.seat} kind={premove.intent.piece as Kind} />
            </div>
          )}
          {placing?.to === square && (
            <div class="boop-piece hovering">
              <PieceArt {...pieceOf(placing)} />
            </div>
          )}
        </>
      ),
    };
  };

  const onPick = (square: string, element: HTMLElement): boolean => {
    if (premove) {
      const { kind } = draft.held(view.board, premove.seat);
      premove.intend(premove.intent?.to === square ? undefined : { piece: kind, to: square });
      draft.wanted.value = "kitten";
      return true;
    }
    if (!input && tableDraft && !view.outcome)
      refuse(draft, element.lastElementChild, "It is not your turn.");
    return picking.onPick(square, element);
  };
  const focus = (square: string): void =>
    bed.current?.querySelector<HTMLElement>(`[data-cell="${square}"]`)?.focus();
  const onPoint = (square: string | undefined): void => {
    draft.pointed.value = square;
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a long press from opening a menu
    <div class="boop-bed" ref={bed} onContextMenu={(event) => draft.touched.peek() && event.preventDefault()}>
      <div class="bed-space">
        <Fit columns={SIZE} rows={SIZE} frame={0.3} class="quilt">
          <BedHead />
          <BedFoot />
          <Grid label="Quilt" rows={SQUARES} {...{ cell, marks, onPick, onPoint }} onPress={picking.onPress}>
            <Coordinates rows={SQUARES} />
            <Overlay layer="under">
              <Tracks events={last} />
              {[...ringed].map(([key, { cells, all_cats }]) => (
                <Lasso key={key} squares={cells} look={all_cats ? "grave" : "waiting"} />
              ))}
              {outlook.possible.map((squares) => (
                <Lasso key={squares.join()} squares={squares} look="possible" />
              ))}
              <Lasso squares={ofKind(last, "won")[0]?.cells ?? outlook.chosen} look="chosen" />
            </Overlay>
            <Overlay layer="over">
              <Pushes events={outlook.events} />
            </Overlay>
            {(choice || fresh) && <Extras before={piecesOn((fresh?.before ?? view).board)} events={last} />}
          </Grid>
          <div class="bed-notes">
            {choice && input && (
              <Prompt draft={draft} choice={choice} input={input} onClose={() => focus(choice.square)} />
            )}
            <div aria-live="polite">
              {words && !choice && (
                <p class="bed-note" data-look={refusal ? "refusal" : (note?.look ?? "tip")}>
                  {words}
                </p>
              )}
              <p class="unseen">{forecastWords(outlook.events)}</p>
            </div>
            {input && !tableDraft && !choice && (
              <Baskets draft={draft} board={view.board} seat={input.view.turn as Seat} input={input} open />
            )}
          </div>
        </Fit>
      </div>
    </div>
  );
}
