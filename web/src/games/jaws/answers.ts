import type { Answers } from "../../kit/talk";

/** What each character says back, by its face. */
export const ANSWERS: Readonly<Record<string, Answers>> = {
  nibbles: {
    greeting: "Hi! Are you food?",
    praise: "Was that me?",
    slip: "I bump into things too.",
    dare: "Eek. Is it pointy?",
    delay: "I’ll just drift.",
  },
  gobbler: {
    greeting: "Hello, lunch.",
    praise: "Compliments to the chef.",
    slip: "More for me!",
    dare: "Bring snacks.",
    delay: "But I’m hungry now.",
  },
  "sir-sly": {
    greeting: "Charmed, I’m sure.",
    praise: "One does try.",
    slip: "Oh, what rotten luck.",
    dare: "Do you think so?",
    delay: "I’ll be… somewhere.",
  },
  "old-scar": {
    greeting: "Another boat.",
    praise: "Forty summers’ practice.",
    slip: "The sea saw that.",
    dare: "Many have said so.",
    delay: "I can wait. Can they?",
  },
  "nap-club": {
    greeting: "Five more minutes.",
    praise: "Did we do something?",
    slip: "Zzz.",
    dare: "Quietly, please.",
    delay: "Best idea yet.",
  },
  "day-trip": {
    greeting: "Look, it’s waving!",
    praise: "We meant to do that!",
    slip: "Did anyone get a photo?",
    dare: "Is this in the brochure?",
    delay: "Sandwiches, everyone!",
  },
  posse: {
    greeting: "We’re coming for you, fin.",
    praise: "Darn right.",
    slip: "Over there! Go, go!",
    dare: "Try it. Just try it.",
    delay: "Come on out!",
  },
  institute: {
    greeting: "Hello, specimen twelve.",
    praise: "The data agree.",
    slip: "Logged, with thanks.",
    dare: "Start the recorder!",
    delay: "We’ll recalibrate.",
  },
  "old-guard": {
    greeting: "Evening, old fish.",
    praise: "We’ve done this before.",
    slip: "That’ll cost you.",
    dare: "We’ve a barrel for that.",
    delay: "Kettle’s on.",
  },
};
