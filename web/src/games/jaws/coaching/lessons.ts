import type { Coaching } from "../../../contract/coaching";
import { inTheBay, OFF_THE_JETTY, QUIET_START, TWO_BITES } from "./bay";

/** Two rounds that leave a barrel on b3 and a tag on the shark, and a third report. */
const ONE_TAG_TO_GO = [
  ...["start a5", "news 1", "swim nsn", "quint fire b3", "quint move n", "end"],
  ...["news 2", "swim nen", "quint fire b2", "end"],
  ...["news 3", "swim ewe"],
];

export const LESSONS: Coaching["lessons"] = [
  {
    title: "Save a swimmer",
    rule: "You are Quint, with four actions a round. One sails up to two steps; another saves a swimmer.",
    situation: inTheBay(QUIET_START),
    steps: [
      {
        task: "Sail west to the beach: pick the ringed cell.",
        marks: { rings: ["b2"] },
        answers: ["quint move ww"],
        correction: "The swimmers are two steps west of your boat, on the ringed cell.",
      },
      {
        task: "Now press Save swimmer.",
        answers: ["quint save"],
        correction: "Stay on the beach, and press Save swimmer.",
      },
    ],
    moral: "One fewer for the shark, which wins if it eats enough of them.",
  },
  {
    title: "The hidden shark",
    rule: "Each round the shark swims three steps unseen, and eats whenever it enters a busy beach.",
    situation: inTheBay(["start g5", "news 1", "swim wnn"], { rules: { panic: 2 } }),
    steps: [
      {
        task: "The shading shows where it might be. Press End turn and let it swim.",
        answers: ["end"],
        replies: ["news 2", "swim nsw"],
        correction: "There will be time for that. Press End turn to see what the shark does.",
      },
    ],
    moral:
      "A bite gives it away, so the shading shrinks. The others flee, and a red flag keeps the beach empty for a while.",
  },
  {
    title: "Fetch barrels",
    rule: "Barrels are your only weapon. Every few rounds an empty dock gets another.",
    situation: inTheBay(QUIET_START, { quint: "d3", barrels: 0, restock: 1 }),
    steps: [
      {
        task: "You have none. Sail north to the jetty.",
        marks: { rings: ["d2"] },
        answers: ["quint move n"],
        correction: "The barrel is on the jetty, one step north.",
      },
      {
        task: "Press Collect barrel.",
        answers: ["quint collect"],
        correction: "Stay at the jetty, and press Collect barrel.",
      },
    ],
    moral: "Armed. A boat can carry any number.",
  },
  {
    title: "A miss is an alarm",
    rule: "Once a round, Quint can fire at his own cell or the next. A barrel that misses floats there.",
    situation: inTheBay(QUIET_START, { quint: "d3" }),
    steps: [
      {
        task: "Press Fire, then pick the ringed cell.",
        marks: { rings: ["d4"] },
        answers: ["quint fire d4"],
        correction: "Press Fire first, and only then pick the ringed cell.",
      },
      {
        task: "A miss. Press End turn, and watch the barrel.",
        answers: ["end"],
        replies: ["news 2", "swim wwn"],
        correction: "Leave the barrel where it floats, and press End turn.",
      },
    ],
    moral: "It bobbed, so the shark passed through that cell. Misses make good clues.",
  },
  {
    title: "Tag the shark",
    rule: "Two bites at one beach take all three steps: in, out and in again. So it is still there!",
    situation: inTheBay(TWO_BITES),
    steps: [
      {
        task: "It ate twice at West Sands. Sail one step west, into range.",
        marks: { rings: ["c2"] },
        answers: ["quint move w"],
        correction: "You can fire only one cell away. Sail west to the ring first.",
      },
      {
        task: "Press Fire, then pick the beach.",
        marks: { rings: ["b2"] },
        answers: ["quint fire b2"],
        correction: "Press Fire first, and then pick West Sands.",
      },
    ],
    moral: "Tagged! A second tag wins the game.",
  },
  {
    title: "Hooper’s fish finder",
    rule: "Hooper cannot fire, but once a round he can ping for the shark.",
    situation: inTheBay(OFF_THE_JETTY, { crew: "duo", quint: "c2" }),
    steps: [
      {
        task: "Pick Hooper’s boat at the jetty, then the ringed cell.",
        marks: { rings: ["d4"], arrows: [{ from: "d2", to: "d4" }] },
        answers: ["hooper move ss"],
        correction: "Pick Hooper’s boat or his portrait first, then the ring two steps south.",
      },
      {
        task: "Now press Ping.",
        answers: ["hooper ping"],
        correction: "With Hooper chosen, press Ping.",
      },
    ],
    moral: "“Near” means one step from his boat. The other answers are “here” and “far”.",
  },
  {
    title: "Brody on the shore",
    rule: "Brody walks on land. He can look out from a beach beside him, or close it.",
    situation: inTheBay(QUIET_START, { crew: "trio", rules: { evacuate: true } }),
    steps: [
      {
        task: "Pick Brody, then walk him west to the ring.",
        marks: { rings: ["b1"], arrows: [{ from: "c1", to: "b1" }] },
        answers: ["brody move w"],
        correction: "Pick Brody or his portrait first, then the ring beside him.",
      },
      {
        task: "Press Close beach.",
        answers: ["brody close b2"],
        correction: "With Brody chosen, press Close beach.",
      },
    ],
    moral: "Its swimmers are saved, and no more will come until he closes another beach.",
  },
  {
    title: "Be the shark",
    rule: "The shark swims exactly three steps, unseen. It also has powers, each good for one swim.",
    situation: inTheBay(["start e4", "news 1"], {
      seat: 1,
      rules: { powers: ["dash", "dive", "frenzy", "lurk"] },
    }),
    steps: [
      {
        task: "Pick three steps that end on East Sands, then press Swim.",
        marks: { rings: ["f2"] },
        answers: ["swim nne", "swim nen", "swim enn"],
        replies: ["end", "news 2"],
        correction: "You went hungry. Try north, north and east, then press Swim.",
      },
      {
        task: "Now press Dash, go four steps west and one south, and press Swim.",
        marks: { rings: ["b3"], arrows: [{ from: "f2", to: "b2" }] },
        answers: ["dash wwwws"],
        correction: "Press Dash first. Its five steps take you through West Sands to the ring.",
      },
    ],
    moral: "Delicious. The crew hear of every bite, and that you used a power, but must work out which.",
  },
  {
    title: "Read the news",
    rule: "Most days the news changes a rule for one round. Today is a flat calm: after a miss, Quint may fire again.",
    situation: inTheBay(["start c3", "news 4", "swim wne"], { quint: "c3" }),
    steps: [
      {
        task: "It bit at West Sands. Fire at the ringed cell.",
        marks: { rings: ["b3"] },
        answers: ["quint fire b3"],
        correction: "Press Fire, and then pick the ring.",
      },
      {
        task: "A miss, but the sea is calm. Fire at the other ring.",
        marks: { rings: ["c2"] },
        answers: ["quint fire c2"],
        correction: "Today you have a second shot: press Fire, and then pick the ring.",
      },
    ],
    moral:
      "Tagged! Fog, regattas and the mayor make news too. The paper says what each does, and the map shows where.",
  },
  {
    title: "The second tag",
    rule: "Two tags win for the crew. If the last round ends first, the season is a draw.",
    situation: inTheBay(ONE_TAG_TO_GO, { quint: "c3", barrels: 3 }),
    steps: [
      {
        task: "It bit once at West Sands and left, but the barrel never stirred. Fire!",
        answers: ["quint fire c2"],
        correction: "It did not leave past the barrel, so it is right under you. Fire at your own cell.",
      },
    ],
    moral: "Got it, by pure deduction. You are ready for open water.",
  },
];
