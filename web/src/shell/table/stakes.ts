import { createContext, type JSX } from "preact";
import type { Table } from "../../contract/table";

type Part = <Board>(props: { table: Table<Board> }) => JSX.Element | null;

/** What a game is played for, which a feature adds to the table: a line under the board, and a part of the result. */
export const Stakes = createContext<{ Brief: Part; Rewards: Part } | undefined>(undefined);
