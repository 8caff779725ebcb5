import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ALONE } from "../api/build";
import type { Box } from "../contract/box";
import type { GameModule } from "../contract/game-module";

/** The games that both this page and the server have, in the server's order. */
export const Boxes = createContext<readonly Box[]>([]);

export function useBoxes(): readonly Box[] {
  return useContext(Boxes);
}

export function boxNamed(boxes: readonly Box[], name: string): Box {
  const box = boxes.find((candidate) => candidate.name === name);
  if (!box) throw new Error(`${name} cannot be played in a browser`);
  return box;
}

export async function openBox(box: Box): Promise<GameModule> {
  return (await box.open().catch(blameConnection)).default;
}

/** Puts a failure to load a page's code into a player's words. */
export function blameConnection(cause: unknown): never {
  throw new Error(`This page did not load. ${ALONE ? "Is the network on?" : "Is Parlor still running?"}`, {
    cause,
  });
}
