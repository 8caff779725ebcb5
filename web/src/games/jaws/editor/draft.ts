import type { Layout } from "../../../api/types";

export const CREWS = ["solo", "duo", "trio"] as const;

export type CrewName = (typeof CREWS)[number];

export const CREW_NAMES: Record<CrewName, string> = {
  solo: "Quint alone",
  duo: "With Hooper",
  trio: "With Brody too",
};

export interface Label {
  name: string;
  cell: string;
}

export interface Card {
  headline: string;
  /** The swimmers who come to each beach. */
  add: number[];
}

/** A crew's numbers, by their names in a map's file. */
export type Numbers = Record<string, number>;

/** A map as its file has it, valid or not. Only Go judges that. */
export interface Draft {
  name: string;
  rows: string[];
  beaches: Label[];
  docks: Label[];
  shop?: string;
  starts: { quint?: string; hooper?: string; brody?: string };
  news: Card[];
  crews: Partial<Record<CrewName, Numbers>>;
}

/** Reads a layout that the server wrote. */
export function readDraft({ name, data }: Layout): Draft {
  return { ...JSON.parse(data), name };
}

export function layoutOf(draft: Draft): Layout {
  return { name: draft.name, data: JSON.stringify(draft) };
}

export function crewsOf(draft: Draft): CrewName[] {
  return CREWS.filter((crew) => draft.crews[crew]);
}
