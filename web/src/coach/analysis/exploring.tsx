import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import type { IconName } from "../../kit/icon";
import { useKeys } from "../../kit/keys";
import { marksOf } from "../../kit/marks-of";
import { analysisPath, sourceIn, sourcePath } from "../../shell/analysis-link";
import { playOn } from "../../shell/opponent";
import { address, navigate } from "../../shell/router";
import { useBookmark } from "../bookmark";
import { OpeningExplorer } from "../openings/opening-explorer";
import { Stepper } from "../stepper";
import { Study } from "../study";
import { StudyBoard, type Tag } from "../study-board";
import { BestLines, rankTags, useThinking } from "./best-lines";
import { Drawing, usePen } from "./drawing";
import { Editing, editingKeys } from "./editing";
import type { Exploration } from "./exploration";
import { MoveTree } from "./move-tree";
import { judgementOf } from "./notes";
import { Fault, PositionField } from "./position-field";
import { Reviewing } from "./reviewing";
import { Saving, Unsaved } from "./saving";
import { lineAfter, movesOf, nearest, nodeAt, type Path, parentOf, START, siblingsOf } from "./tree";

export type Tool = "Engine" | "Edit" | "Draw" | "Openings" | "Position";

const TOOLS: readonly { name: Tool; icon: IconName; key: string; changes?: boolean }[] = [
  { name: "Engine", icon: "search", key: "e" },
  { name: "Edit", icon: "edit", key: "n", changes: true },
  { name: "Draw", icon: "arrow", key: "d", changes: true },
  { name: "Openings", icon: "book", key: "o" },
  { name: "Position", icon: "settings", key: "s" },
];

/** Keeps the address on the board's move, and the board within the tree and up to date with other tabs. */
function useInStep(exploration: Exploration): void {
  const { notebook, source, sequence, tree } = exploration;
  const { game } = notebook.origin;
  const path = source ? sourcePath(game, source, sequence.moves) : analysisPath(game, sequence);
  useBookmark(exploration.fault.value === undefined ? path : undefined);
  useEffect(() => {
    if (source?.id !== sourceIn(address.peek())?.id) navigate(path, "replace");
  }, [source?.id]);
  useEffect(() => {
    const at = exploration.at.peek();
    if (!tree.has(at)) void exploration.go(nearest(at, (step) => tree.has(step)));
  }, [tree]);
  useEffect(() => {
    // If this fails, the next save brings the same news.
    const refresh = (): unknown => document.hidden || notebook.refresh().catch(() => {});
    const listening = new AbortController();
    addEventListener("focus", refresh, listening);
    document.addEventListener("visibilitychange", refresh, listening);
    return () => listening.abort();
  }, [notebook]);
}

/** The buttons and keys that go through the tree. */
function Steps({ exploration }: { exploration: Exploration }): JSX.Element {
  const [at, { tree }] = [exploration.at.value, exploration];
  const [plies, ahead] = [movesOf(at).length, lineAfter(tree, at)];
  const to = (path: Path | undefined): (() => void) | undefined =>
    path === undefined ? undefined : () => void exploration.go(path);
  const fork = nearest(at, (step) => siblingsOf(tree, step).length > 1);
  const lines = fork === START ? [] : siblingsOf(tree, fork);
  const beside = (by: number): Path | undefined => lines[lines.indexOf(fork) + by];
  useKeys({ ArrowUp: to(beside(-1)), ArrowDown: to(beside(1)), Home: to(START), End: to(ahead.at(-1)) });
  const go = (wanted: number): void => to(wanted < plies ? parentOf(at) : ahead[0])?.();
  return <Stepper at={plies} last={plies + ahead.length} go={go} />;
}

/** The mark of the move on the board, on the cell where it ended. */
function markTag({ arrived, node, sandbox }: Exploration): Tag[] {
  const judged = arrived ? judgementOf(node) : undefined;
  const cell = sandbox.replay.value.frames.at(-1)?.events[0]?.to;
  return judged ? [{ cell, text: judged.sign, look: judged.look }] : [];
}

interface Props {
  subject: Subject;
  exploration: Exploration;
  /** The open tool, which outlasts a visit to the set-up board. */
  chosen: Signal<Tool | undefined>;
  onSetUp(): void;
}

/** The board beside its tree, with one tool open under that, or none. */
export function Exploring({ subject, exploration, chosen, onSetUp }: Props): JSX.Element {
  const { info } = subject;
  const { sandbox, sequence, notebook } = exploration;
  const mine = notebook.mine.value;
  const tool = chosen.value;
  const setTool = (name: Tool | undefined): void => {
    chosen.value = name;
  };
  const thinking = useThinking(info, exploration, tool === "Engine");
  const lines = (tool === "Engine" && thinking.found?.lines) || [];
  const pen = usePen(exploration, tool === "Draw");
  useInStep(exploration);

  const tools = TOOLS.filter(({ changes }) => mine || !changes);
  const toggle = (name: Tool): void => setTool(name === tool ? undefined : name);
  const edit = useCallback(() => mine && setTool("Edit"), [mine]);
  const write = (): void => {
    edit();
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".comment-field.words")?.focus());
  };
  useKeys({
    ...Object.fromEntries(tools.map(({ name, key }) => [key, name === "Edit" ? write : () => toggle(name)])),
    ...editingKeys(exploration),
  });
  const playHere = (): Promise<void> =>
    playOn({ game: info.name, setup: { position: sequence.position } }, sequence.moves, sandbox.view.turn);
  const panes: Record<Tool, JSX.Element> = {
    Engine: <BestLines subject={subject} exploration={exploration} thinking={thinking} />,
    Edit: <Editing subject={subject} exploration={exploration} />,
    Draw: <Drawing exploration={exploration} pen={pen} />,
    Openings: (
      <OpeningExplorer
        subject={subject}
        sequence={sequence}
        tried={nodeAt(exploration.tree, sequence.moves.join(" ")).next}
        onMove={(move) => exploration.play(move)}
      />
    ),
    Position: (
      <>
        <PositionField exploration={exploration} />
        <Button icon="edit" onClick={onSetUp}>
          Set up a position
        </Button>
      </>
    ),
  };
  return (
    <Study
      board={
        <div class="drawable" data-drawing={tool === "Draw"} {...pen.listeners}>
          <StudyBoard
            subject={subject}
            sandbox={sandbox}
            input={tool === "Draw" ? undefined : exploration.input}
            // Nobody asked for this advice, so it leaves the piece in hand alone.
            marks={{ ...marksOf(lines[0]?.events ?? []), piece: undefined, shapes: pen.shapes }}
            tags={[...rankTags(lines), ...markTag(exploration)]}
            playable
          />
        </div>
      }
      actions={
        <>
          <Steps exploration={exploration} />
          <Saving exploration={exploration} />
          <Button look="primary" disabled={sandbox.view.outcome !== null} onClick={playHere}>
            Play from here
          </Button>
        </>
      }
    >
      <Unsaved notebook={notebook} />
      {tool !== "Position" && <Fault exploration={exploration} />}
      {notebook.origin.of_game && <Reviewing notebook={notebook} game={notebook.origin.of_game} />}
      <MoveTree subject={subject} exploration={exploration} onMenu={edit} />
      <div class="study-tools">
        {tools.map(({ name, icon, key }) => (
          <Button
            key={name}
            look="quiet"
            icon={icon}
            caption={name}
            label={`${name} (${key.toUpperCase()})`}
            pressed={name === tool}
            onClick={() => toggle(name)}
          />
        ))}
      </div>
      {tool && <div class="study-pane">{panes[tool]}</div>}
    </Study>
  );
}
