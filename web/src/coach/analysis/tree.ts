import type { WrittenMove, WrittenTree } from "../../api/studies";
import { NO_NOTES, type Notes, readComment, tidy, writeComment } from "./notes";

/** The moves that lead to a position, with spaces between. The start's is empty. */
export type Path = string;

export interface Node extends Notes {
  /** The moves that have been tried from here. The first is the main one. */
  next: readonly string[];
}

/** It is flat, so that no game is too long to walk, and is never changed in place. */
export type Tree = ReadonlyMap<Path, Node>;

export const START: Path = "";
const LEAF: Node = { ...NO_NOTES, next: [] };
export const BARE: Tree = new Map([[START, LEAF]]);

export function nodeAt(tree: Tree, path: Path): Node {
  return tree.get(path) ?? LEAF;
}

export function childOf(path: Path, move: string): Path {
  return path === START ? move : `${path} ${move}`;
}

export function parentOf(path: Path): Path {
  return path.slice(0, Math.max(path.lastIndexOf(" "), 0));
}

export function lastMoveOf(path: Path): string {
  return path.slice(path.lastIndexOf(" ") + 1);
}

export function movesOf(path: Path): string[] {
  return path === START ? [] : path.split(" ");
}

/** The positions that follow one, by the main move from each. */
export function lineAfter(tree: Tree, from: Path): Path[] {
  const line: Path[] = [];
  for (let path = from, [move] = nodeAt(tree, path).next; move; [move] = nodeAt(tree, path).next) {
    path = childOf(path, move);
    line.push(path);
  }
  return line;
}

/** The moves that have been tried in a move's place, itself included. */
export function siblingsOf(tree: Tree, path: Path): Path[] {
  return nodeAt(tree, parentOf(path)).next.map((move) => childOf(parentOf(path), move));
}

/** The last position on the way to a path, or the path itself, that passes a test. The start always does. */
export function nearest(path: Path, test: (path: Path) => boolean): Path {
  let found = path;
  while (found !== START && !test(found)) found = parentOf(found);
  return found;
}

/** The first move of the innermost variation that a path is in. On the main line it is the start. */
export function branchOf(tree: Tree, path: Path): Path {
  return nearest(path, (step) => siblingsOf(tree, step)[0] !== step);
}

/** A move and all that follow it. */
export function pathsFrom(tree: Tree, path: Path): Path[] {
  return [...tree.keys()].filter((other) => other === path || other.startsWith(`${path} `));
}

function add(tree: Map<Path, Node>, from: Path, move: string): Path {
  const [path, parent] = [childOf(from, move), nodeAt(tree, from)];
  if (!tree.has(path)) tree.set(path, LEAF).set(from, { ...parent, next: [...parent.next, move] });
  return path;
}

/** Has every move of a path. Those that are new become variations, where there is a move already. */
export function grown(tree: Tree, path: Path): Tree {
  if (tree.has(path)) return tree;
  const copy = new Map(tree);
  movesOf(path).reduce((from, move) => add(copy, from, move), START);
  return copy;
}

export function amended(tree: Tree, path: Path, changes: Partial<Node>): Tree {
  return tree.has(path) ? new Map(tree).set(path, { ...nodeAt(tree, path), ...changes }) : tree;
}

function otherMoves(tree: Tree, path: Path): string[] {
  return nodeAt(tree, parentOf(path)).next.filter((move) => move !== lastMoveOf(path));
}

/** Lacks a move, and all that follow it. */
export function pruned(tree: Tree, path: Path): Tree {
  const copy = new Map(amended(tree, parentOf(path), { next: otherMoves(tree, path) }));
  for (const gone of pathsFrom(tree, path)) copy.delete(gone);
  return copy;
}

/** Swaps the variation that a path is in with the line that it branches from. */
export function promoted(tree: Tree, path: Path): Tree {
  const branch = branchOf(tree, path);
  if (branch === START) return tree;
  return amended(tree, parentOf(branch), { next: [lastMoveOf(branch), ...otherMoves(tree, branch)] });
}

/** Reads lines as PGN nests them. Two that begin with one move are joined, with all that is said of both. */
export function treeOf(written: WrittenTree): Tree {
  const tree = new Map([[START, { ...LEAF, ...readComment(written.comment ?? "") }]]);
  const read = (line: readonly WrittenMove[], start: Path): void => {
    let path = start;
    const froms = line.map(({ move, before = "", comment = "", marks = [] }) => {
      const from = path;
      path = add(tree, from, move);
      const had = nodeAt(tree, path);
      tree.set(path, {
        ...readComment(`${writeComment(had)} ${comment}`),
        before: tidy(`${had.before} ${before}`),
        marks: [...new Set([...had.marks, ...marks])],
        next: had.next,
      });
      return from;
    });
    // The whole line comes first, so that it stays the main one.
    for (const [i, from] of froms.entries()) for (const other of line[i]?.variations ?? []) read(other, from);
  };
  read(written.moves ?? [], START);
  return tree;
}

export function writtenOf(tree: Tree): WrittenTree {
  const write = (path: Path, others: readonly Path[]): WrittenMove => {
    const node = nodeAt(tree, path);
    return {
      move: lastMoveOf(path),
      before: tidy(node.before) || undefined,
      comment: writeComment(node) || undefined,
      marks: node.marks.length > 0 ? [...node.marks] : undefined,
      variations: others.length > 0 ? others.map((other) => [write(other, []), ...after(other)]) : undefined,
    };
  };
  const after = (from: Path): WrittenMove[] =>
    lineAfter(tree, from).map((path) => write(path, siblingsOf(tree, path).slice(1)));
  return { comment: writeComment(nodeAt(tree, START)) || undefined, moves: after(START) };
}
