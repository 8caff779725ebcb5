import type { Layout } from "../../../api/types";
import type { EventKind } from "../map/happenings";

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
  event?: EventKind;
  /** Where the event happens. */
  cells?: string[];
}

/** A crew's numbers, by their names in a map's file. */
export type Numbers = Record<string, number>;

export interface Rules {
  panic?: number;
  quintSteps?: number;
  powers?: string[];
  evacuate?: boolean;
  binoculars?: boolean;
}

/** A map as its file has it, valid or not. Only Go judges that. */
export interface Draft {
  name: string;
  rows: string[];
  beaches: Label[];
  docks: Label[];
  shop?: string;
  starts: { quint?: string; hooper?: string; brody?: string };
  news: Card[];
  rules?: Rules;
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

/** The crew that is wanted, if the map offers it, or else its smallest. */
export function crewFor(draft: Draft, wanted: string): CrewName {
  const offered = crewsOf(draft);
  return offered.find((crew) => crew === wanted) ?? offered[0] ?? "solo";
}
