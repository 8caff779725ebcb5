import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SEATS } from "../../api/types";
import type { Subject } from "../../contract/coaching";
import { Icon } from "../../kit/icon";
import { Emblem } from "../study";
import { spelt } from "../words";
import type { Exploration } from "./exploration";
import { clockOf, meaningOf, readComment } from "./notes";
import { lastMoveOf, lineAfter, nodeAt, type Path, START, siblingsOf, type Tree } from "./tree";
import "./move-tree.css";

interface Props {
  subject: Subject;
  exploration: Exploration;
  /** A right click on a move, once the board is on its way there. */
  onMenu(): void;
}

/** The tree and the place in it are handed down, so that every move is drawn before the current one is looked for. */
type LineProps = Props & { tree: Tree; at: Path };

/** A move, and how many plies into the game it is. */
type MoveProps = LineProps & { path: Path; ply: number };

function Move({
  subject: { info },
  exploration,
  onMenu,
  tree,
  at,
  path,
  ply,
  numbered,
}: MoveProps & { numbered?: boolean }): JSX.Element {
  const node = nodeAt(tree, path);
  const { seat, number } = exploration.turnOf(ply);
  const [move, marks, clock] = [spelt(info, lastMoveOf(path)), node.marks.map(meaningOf), clockOf(node)];
  const current = at === path;
  const spoken = [
    `${number}. ${info.seats[seat]} ${move}`,
    ...marks.map(({ name }) => name),
    clock && `${clock} left`,
  ];
  const onContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    void exploration.go(path);
    onMenu();
  };
  return (
    <button
      type="button"
      class="tree-move"
      aria-current={current}
      tabIndex={current ? 0 : -1}
      onClick={() => exploration.go(path)}
      onContextMenu={onContextMenu}
    >
      <span class="unseen">{spoken.filter(Boolean).join(", ")}</span>
      <span class="tree-face" aria-hidden="true">
        {numbered && <small>{seat === 0 ? `${number}.` : `${number}…`}</small>}
        {move}
        {marks.map(({ sign, look }) => (
          <b key={sign} class="verdict-sign" data-verdict={look}>
            {sign}
          </b>
        ))}
        {node.shapes.length > 0 && <Icon name="arrow" />}
        {clock && <time>{clock}</time>}
      </span>
    </button>
  );
}

function Words({ children }: { children: string }): JSX.Element | null {
  return children.trim() ? <span class="tree-words">{children}</span> : null;
}

/** What interrupts a line after a move: its comment, and the moves tried in its place. */
function asideOf(props: MoveProps, first = false): JSX.Element | undefined {
  const { tree } = props;
  const { words } = nodeAt(tree, props.path);
  const others = first ? [] : siblingsOf(tree, props.path).slice(1);
  if (!words.trim() && others.length === 0) return undefined;
  return (
    <>
      <Words>{words}</Words>
      {others.map((path) => (
        <Variation key={path} {...props} path={path} />
      ))}
    </>
  );
}

function beforeOf({ tree, path }: MoveProps): string {
  return readComment(nodeAt(tree, path).before).words;
}

/** A line that runs on like prose. */
function Variation(props: MoveProps): JSX.Element {
  const { exploration } = props;
  let interrupted = true;
  const moves = [props.path, ...lineAfter(props.tree, props.path)].map((path, i) => {
    const own = { ...props, path, ply: props.ply + i };
    const [before, aside] = [beforeOf(own), asideOf(own, i === 0)];
    const numbered = interrupted || before !== "" || exploration.turnOf(own.ply).seat === 0;
    interrupted = aside !== undefined;
    return (
      <Fragment key={path}>
        <Words>{before}</Words>
        <Move {...own} numbered={numbered} />
        {aside}
      </Fragment>
    );
  });
  return <div class="tree-variation">{moves}</div>;
}

/** A row for each pair of moves, broken wherever something is said. */
function MainLine(props: LineProps): JSX.Element {
  const { exploration } = props;
  let interrupted = true;
  const moves = lineAfter(props.tree, START).map((path, i) => {
    const own = { ...props, path, ply: i + 1 };
    const [before, aside] = [beforeOf(own), asideOf(own)];
    const { seat, number } = exploration.turnOf(own.ply);
    const opensRow = seat === 0 || interrupted || before !== "";
    interrupted = aside !== undefined;
    return (
      <Fragment key={path}>
        {before && (
          <div class="tree-aside">
            <Words>{before}</Words>
          </div>
        )}
        {opensRow && <small aria-hidden="true">{number}</small>}
        {opensRow && seat === 1 && <i aria-hidden="true">…</i>}
        <Move {...own} />
        {aside && <div class="tree-aside">{aside}</div>}
      </Fragment>
    );
  });
  return <>{moves}</>;
}

/** Every move that has been tried, with all that is said of each. */
export function MoveTree(props: Props): JSX.Element {
  const { subject, exploration } = props;
  const [at, { tree }] = [exploration.at.value, exploration];
  const root = nodeAt(tree, START);
  const box = useRef<HTMLElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const element = box.current;
    const current = element?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!element || !current) return;
    if (hadFocus) current.focus({ preventScroll: true });
    // The move is kept a little above the middle, with what is said of it below.
    const reveal = (): void => {
      const top = current.offsetTop - element.scrollTop;
      if (top < 0 || top + current.offsetHeight > element.clientHeight * 0.75)
        element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) * 0.35;
    };
    const resizing = new ResizeObserver(reveal);
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [at, tree]);
  return (
    <section class="move-tree" aria-label="Moves" ref={box}>
      <button
        type="button"
        class="tree-move tree-start"
        aria-label="The starting position"
        title="The starting position (Home)"
        aria-current={at === START}
        tabIndex={at === START ? 0 : -1}
        onClick={() => exploration.go(START)}
      >
        <Icon name="first" />
      </button>
      {SEATS.map((seat) => (
        <span key={seat} class="tree-side">
          <Emblem subject={subject} seat={seat} /> {subject.info.seats[seat]}
        </span>
      ))}
      {root.words.trim() && (
        <div class="tree-aside">
          <Words>{root.words}</Words>
        </div>
      )}
      <MainLine {...props} tree={tree} at={at} />
      {root.next.length === 0 && (
        <p class="aside">Move for both sides. Go back and try another move, and both lines are kept.</p>
      )}
    </section>
  );
}
