import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Seat } from "../../../api/types";
import type { Place } from "../../../kit/cells";
import { type Cell, Coordinates, Grid } from "../../../kit/grid";
import { type BoardProps, useScript } from "../../../kit/scene";
import { count } from "../../../kit/words";
import { convertedBy, inWords, type Move, moveOf, ownerOf, ROWS } from "../cells";
import { PASS } from "../sounds";
import type { Option, Board as Picture } from "../types.gen";
import { actOut, over, Scenery } from "./acting";
import { useBlinking } from "./blinking";
import { Blob, type Look, Occupant } from "./blob";
import { Cabinet } from "./cabinet";
import { PassSign } from "./pass-sign";
import { usePremove } from "./premove";
import { useSelection } from "./selection";
import "./board.css";

const PASS_MS = 600;

/** The server names any parent for a clone, but it should grow from the piece that was picked. */
function withParent(move: Move | undefined, sent: Option | undefined): Move | undefined {
  return move && !move.jump && sent?.move === move.to ? { ...move, from: sent.from } : move;
}

function classes(wanted: Record<string, unknown>): string {
  return Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");
}

const drawings = new Map<string, JSX.Element>();

/** What stands on a cell, and what a move there would take. Each is made once, so that the Grid can tell that it has not changed. */
function drawing(content: string, look: Look, takes: number, aimed: boolean): JSX.Element {
  const key = `${content} ${look} ${takes} ${aimed}`;
  const drawn = drawings.get(key) ?? (
    <>
      <Occupant content={content} look={look} />
      {takes > 0 && <b class={`haul ${aimed ? "aimed" : ""}`}>+{takes}</b>}
    </>
  );
  drawings.set(key, drawn);
  return drawn;
}

const COORDINATES = <Coordinates rows={ROWS} />;

export function Board({ scene, input, premove, marks }: BoardProps<Picture>): JSX.Element {
  const { view, ply, fresh } = scene;
  const root = useRef<HTMLDivElement>(null);
  const carried = useRef<HTMLSpanElement>(null);
  const selection = usePremove(premove, view.board, useSelection(input, carried), carried);
  const { selected, aim } = selection;
  const mover = premove?.seat ?? ((input?.view ?? view).turn as Seat);
  const last = useMemo(() => withParent(moveOf(ply), selection.waiting ? undefined : selection.sent), [ply]);
  const takenBy = (option: Option | undefined): string[] =>
    option ? convertedBy(input?.previews[option.move] ?? []) : [];
  const threatened = takenBy(aim);
  const promised = selection.waiting ? selection.sent : aim;
  const landing = (promised ?? premove?.intent)?.to;

  useBlinking(root, fresh?.stage);
  useScript(scene, (stage, { seat }, before) => {
    if (last && root.current)
      actOut(stage, root.current, last, seat as Seat, before.board.fill !== undefined);
    if (last || view.board.fill) return;
    stage.sound(PASS);
    return stage.pause(PASS_MS);
  });

  const winner = view.outcome?.winner ?? undefined;
  const lookOf = (name: string, content: string): Look => {
    if (winner !== undefined) return ownerOf(content) === winner ? "eager" : "frightened";
    if (threatened.includes(name)) return "frightened";
    return name === selected ? "eager" : "calm";
  };
  // A reply that arrives while a move is acted out changes no cell until it is shown.
  const offered = input?.view.position === view.position ? input?.view.board.options : [];
  const movable = new Set(offered?.map(({ from }) => from));
  const cell = (name: string, { column, row }: Place): Cell => {
    const content = view.board.cells[row]?.[column] ?? "empty";
    const target = selection.targets.find(({ to }) => to === name);
    const takes = takenBy(target).length;
    const inDanger = threatened.includes(name);
    const notes = [
      name === selected && "selected",
      target && (target.jump ? "jump here" : "clone here"),
      takes > 0 && `converts ${count(takes, "piece")}`,
      inDanger && "would be converted",
      name === last?.to && "last move",
    ];
    return {
      label: [inWords(content), ...notes.filter(Boolean)].join(", "),
      selected: name === selected,
      class: classes({
        socket: true,
        [`lit-${mover}`]: target || inDanger || name === selected,
        movable: movable.has(name),
        "clone-target": target?.jump === false,
        "jump-target": target?.jump,
        threatened: inDanger,
        leaving: promised?.jump && promised.from === name,
        arrived: name === last?.to,
        departed: name === last?.from && last.jump,
        leapt: name === last?.to && last.jump,
        parent: name === last?.from && !last.jump,
      }),
      content: drawing(content, lookOf(name, content), takes, takes > 0 && target === aim),
    };
  };

  return (
    <div class="ataxx-board" ref={root}>
      <Cabinet lit={view.outcome ? winner : view.turn}>
        <Grid
          label="Ataxx board"
          rows={ROWS}
          cell={cell}
          marks={marks}
          onPick={view.outcome ? undefined : selection.pick}
          onPoint={selection.point}
          onPress={selection.press}
        >
          {COORDINATES}
          {fresh && last && ply && <Scenery key={ply.number} move={last} seat={ply.seat as Seat} />}
          {landing && !selection.dragging && (
            <span class="promise" style={over(landing)}>
              <Blob seat={mover} look="eager" />
            </span>
          )}
          <span
            class="carried"
            ref={carried}
            hidden={!selection.dragging}
            style={selected ? over(selected) : {}}
          >
            <Blob seat={mover} look="eager" />
          </span>
          <PassSign scene={scene} />
        </Grid>
      </Cabinet>
    </div>
  );
}
