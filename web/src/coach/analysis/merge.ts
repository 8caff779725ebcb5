import { NO_NOTES, type Notes, tidy, writeComment } from "./notes";
import { childOf, type Node, nodeAt, type Path, parentOf, type Tree } from "./tree";

/** One thing as it was when last saved, as it is here, and as somebody else has since saved it. */
type Versions<Value> = readonly [base: Value, mine: Value, theirs: Value];

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whichever has changed. If both have, mine. */
export function newer<Value>([base, mine, theirs]: Versions<Value>): Value {
  return same(mine, base) ? theirs : mine;
}

/** If both have changed, it keeps the words of each. */
function mergeWords([base, mine, theirs]: Versions<string>): string {
  const [old, own, other] = [tidy(base), tidy(mine), tidy(theirs)];
  if (other === old) return mine;
  if (own === old) return theirs;
  if (own.includes(other)) return mine;
  return other.includes(own) ? theirs : `${other} ${own}`;
}

function mergeItems([base, mine, theirs]: Versions<readonly string[]>): string[] {
  const stays = (item: string): boolean =>
    !base.includes(item) || (mine.includes(item) && theirs.includes(item));
  return [...new Set([...theirs, ...mine])].filter(stays);
}

function mergeNode(nodes: Versions<Node>, stays: (move: string) => boolean): Node {
  const of = <Key extends keyof Node>(key: Key): Versions<Node[Key]> => [
    nodes[0][key],
    nodes[1][key],
    nodes[2][key],
  ];
  const [base, mine, theirs] = of("next");
  const promotedHere =
    base.some((move) => mine.includes(move)) && base.find((move) => mine.includes(move)) !== mine[0];
  return {
    before: mergeWords(of("before")),
    words: mergeWords(of("words")),
    marks: newer(of("marks")),
    commands: newer(of("commands")),
    shapes: mergeItems(of("shapes")),
    next: [...new Set(promotedHere ? [...mine, ...theirs] : [...theirs, ...mine])].filter(stays),
  };
}

function said(notes: Notes = NO_NOTES): unknown {
  return [tidy(notes.before), writeComment(notes), notes.marks];
}

/** Has the changes of both. A move that one deleted stays if the other has since worked on it, or beyond it. */
export function mergeTrees([base, mine, theirs]: Versions<Tree>): Tree {
  const staying = new Set<Path>();
  for (const [path, node] of [...mine, ...theirs]) {
    if ((mine.has(path) && theirs.has(path)) || !base.has(path) || !same(said(node), said(base.get(path)))) {
      for (let step = path; !staying.has(step); step = parentOf(step)) staying.add(step);
    }
  }
  const merge = (path: Path): [Path, Node] => {
    const old = nodeAt(base, path);
    const nodes = [old, mine.get(path) ?? old, theirs.get(path) ?? old] as const;
    return [path, mergeNode(nodes, (move) => staying.has(childOf(path, move)))];
  };
  return new Map([...staying].map(merge));
}
