import type { Study, WrittenTree } from "../../api/studies";
import { keep, kept, keptNames } from "../../kit/browser-storage";
import { mergeTrees, newer } from "./merge";
import type { WrittenSlip } from "./slips";
import { type Tree, treeOf, writtenOf } from "./tree";

/** All of a study that can change. */
export interface Contents {
  name: string;
  shared: boolean;
  tree: Tree;
}

type Written = Pick<Study, "name" | "shared"> & { tree: WrittenTree };

/** Where a board's moves begin, and what it was opened from. */
export interface Origin {
  game: string;
  position: string;
  of_game?: string;
  of_study?: string;
}

/** Changes that the server does not have, and the revision that they were made to. */
export interface Draft {
  origin: Origin;
  rev: number;
  base: Written;
  changed: Written;
  /** What a game's review has written into the tree. */
  slips?: readonly WrittenSlip[];
}

export function contentsOf({ name, shared, tree }: Written): Contents {
  return { name, shared, tree: treeOf(tree) };
}

export function written({ name, shared, tree }: Contents): Written {
  return { name, shared, tree: writtenOf(tree) };
}

export function merged(base: Contents, mine: Contents, theirs: Contents): Contents {
  return {
    name: newer([base.name, mine.name, theirs.name]),
    shared: newer([base.shared, mine.shared, theirs.shared]),
    tree: mergeTrees([base.tree, mine.tree, theirs.tree]),
  };
}

export function withDraft(contents: Contents, { base, changed }: Draft): Contents {
  return merged(contentsOf(base), contentsOf(changed), contents);
}

const STUDY = "study ";

/** Each writer has a draft of its own, so that two tabs cut off at once lose nothing. */
export function keepDraft(id: string, writer: string, draft: Draft | undefined): void {
  keep(`${STUDY}${id} ${writer}`, draft);
}

export function draftsOf(id: string): Draft[] {
  return keptNames(`${STUDY}${id} `).flatMap((name) => kept<Draft>(name) ?? []);
}

export function dropDrafts(id: string): void {
  for (const name of keptNames(`${STUDY}${id} `)) keep(name, undefined);
}

export function studiesWithDrafts(): string[] {
  return [...new Set(keptNames(STUDY).map((name) => name.split(" ")[1] ?? ""))];
}

function scratchName({ game, position, of_game: id }: Origin): string {
  return `analysis ${game} ${id ?? position}`;
}

/** A board that is no study lasts as long as its tab. */
export function keepScratch(origin: Origin, draft: Draft | undefined): void {
  keep(scratchName(origin), draft, "sessionStorage");
}

export function scratchOf(origin: Origin): Draft | undefined {
  return kept(scratchName(origin), "sessionStorage");
}
