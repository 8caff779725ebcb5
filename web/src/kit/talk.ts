import type { Mood } from "./mood";

/** What a character says back to each sort of phrase. */
export interface Answers {
  greeting: string;
  praise: string;
  slip: string;
  dare: string;
  delay: string;
}

/** How a phrase is said, and how a character takes it. */
export interface Manner {
  mood: Mood;
  sort?: keyof Answers;
}

/** By the phrases' ids. The server has their words. */
const MANNERS: Readonly<Record<string, Manner>> = {
  hello: { mood: "calm", sort: "greeting" },
  luck: { mood: "pleased", sort: "greeting" },
  nice: { mood: "pleased", sort: "praise" },
  thanks: { mood: "won" },
  wow: { mood: "shocked", sort: "praise" },
  oops: { mood: "lost", sort: "slip" },
  hmm: { mood: "thinking", sort: "delay" },
  close: { mood: "worried", sort: "slip" },
  watch: { mood: "gloating", sort: "dare" },
  back: { mood: "calm", sort: "delay" },
  played: { mood: "won", sort: "praise" },
  again: { mood: "gloating", sort: "dare" },
};

export const ANSWERING_MOODS: Readonly<Record<keyof Answers, Mood>> = {
  greeting: "pleased",
  praise: "gloating",
  slip: "pleased",
  dare: "shocked",
  delay: "calm",
};

export function mannerOf(phrase: string): Manner {
  return MANNERS[phrase] ?? { mood: "calm" };
}
