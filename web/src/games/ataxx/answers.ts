import type { Answers } from "../../kit/talk";

/** What each character says back, by its face. */
export const ANSWERS: Readonly<Record<string, Answers>> = {
  mibbit: {
    greeting: "Hi hi hi! I have a friend!",
    praise: "I did a good thing? Which?",
    slip: "I do that all the time!",
    dare: "Ooh! Ooh! Show me!",
    delay: "I’ll count my eyes.",
  },
  oolu: {
    greeting: "Mmm. I dreamt you’d come.",
    praise: "It drifted to me.",
    slip: "The tide takes us all.",
    dare: "Is it time to wake?",
    delay: "Time is a soft thing.",
  },
  zenk: {
    greeting: "Greetings, test subject.",
    praise: "Naturally. See my paper.",
    slip: "Noted. With a diagram.",
    dare: "A bold hypothesis.",
    delay: "I am timing this.",
  },
  karvox: {
    greeting: "Kneel, morsel.",
    praise: "KARVOX KNOWS.",
    slip: "Delicious.",
    dare: "You dare? Good.",
    delay: "Karvox grows hungry.",
  },
};
