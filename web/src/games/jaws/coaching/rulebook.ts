import type { Rulebook } from "../../../contract/coaching";
import { inTheBay, OFF_THE_JETTY, QUIET_START, TWO_BITES } from "./bay";

export const RULEBOOK: Rulebook = {
  gist: "A shark that nobody can see is eating the swimmers. The crew must work out where it is from its bites, and tag it with two barrels before it has eaten its fill.",
  chapters: [
    {
      title: "The map",
      paragraphs: [
        "Boats and the shark go anywhere at sea, which includes beaches and docks. Every step is north, east, south or west, and nobody is ever in anybody’s way.",
        "The crew is Quint alone, Quint and Hooper, or those two and Brody. To begin, the shark hides in any cell of plain water.",
      ],
      diagram: {
        situation: inTheBay([], { crew: "trio", quint: "c3" }),
        caption: "Two beaches, a dock and a full crew. The shark may be on any shaded cell.",
      },
    },
    {
      title: "The news, then the shark",
      paragraphs: [
        "A round opens with the day’s news, which brings swimmers to the open beaches, up to four on each. Every few rounds, each empty dock also gets a barrel.",
        "Then the shark swims exactly three steps in secret, doubling back if it likes. Each time that it enters a beach with swimmers, it has to eat one.",
      ],
      diagram: {
        situation: inTheBay(["start e4", "news 1"], { seat: 1 }),
        marks: { rings: ["f2"] },
        sequel: ["swim nne"],
        caption: "Three steps to lunch, as only the shark sees them.",
      },
    },
    {
      title: "The report",
      paragraphs: [
        "The crew are told how many were eaten at each beach, and which floating barrels the shark passed under. They are not told in what order.",
        "Reports never lie, so the cells where the shark can be are a matter of logic. In a game, the detective’s aid shades them for you, darkest where sharks most often turn out to be.",
      ],
      diagram: {
        situation: inTheBay(QUIET_START.concat("quint move s", "quint fire d4")),
        marks: { rings: ["d4"] },
        sequel: ["end", "news 2", "swim wwn"],
        caption: "A barrel bobs, and the search narrows.",
      },
    },
    {
      title: "Quint",
      paragraphs: [
        "Last, the crew spend their actions in any order; those left over are lost. Quint has four. Each can sail a step (two in High Season), save a swimmer from his beach, collect a barrel from his dock, or pick up one that floats on his cell.",
        "Once a round he can fire a barrel at his own cell or one beside it. If the shark is there, it is tagged. If not, the barrel floats there as an alarm.",
      ],
      diagram: {
        situation: inTheBay(TWO_BITES.concat("quint move w")),
        marks: { rings: ["b2"], arrows: [{ from: "c2", to: "b2" }] },
        sequel: ["quint fire b2"],
        caption: "After two bites at one beach, it can only be there.",
      },
    },
    {
      title: "Hooper",
      paragraphs: [
        "Hooper’s launch goes one or two steps for an action. He saves, collects and picks up as Quint does, but cannot fire: he gives all his barrels to Quint, from the same cell or the next.",
        "Once a round he can ping. The fish finder says “here” if the shark is on his cell, “near” if it is one step away, and otherwise “far”.",
      ],
      diagram: {
        situation: inTheBay(OFF_THE_JETTY, { crew: "duo", quint: "c2" }),
        marks: { arrows: [{ from: "d2", to: "d4" }] },
        sequel: ["hooper move ss", "hooper ping"],
        caption: "Hooper dashes out and pings.",
      },
    },
    {
      title: "Brody",
      paragraphs: [
        "Brody walks the land, a step for an action. He can close an empty beach beside him, which gets no swimmers until he closes another. Once a round he can look at a beach beside him, and learn whether the shark is on it.",
        "He can also carry one barrel at a time from the shop, which never restocks, and drop it on a dock beside him.",
      ],
      diagram: {
        situation: inTheBay(["start g5", "news 3", "swim wew"], { crew: "trio", swimmers: 0, quint: "e3" }),
        marks: { rings: ["b2"] },
        sequel: ["brody move w", "brody close b2"],
        caption: "Brody closes West Sands.",
      },
    },
    {
      title: "Who wins",
      paragraphs: [
        "The crew win with their second tag. The shark wins as soon as its toll reaches the map’s limit. If the last round ends with neither, the season is over and it is a draw.",
      ],
    },
    {
      title: "High Season: panic",
      paragraphs: [
        "Rules belong to the map. The Classic maps play as above; High Season and its fellows add all that follows.",
        "After a kill, the beach’s other swimmers flee, and the next few cards (two, on most maps) bring it nobody. A red flag counts them down, so the shark has to move on.",
        "Brody may close a beach that has swimmers, who are then saved. With his binoculars, a look also tells if the shark is one step from the beach.",
      ],
      diagram: {
        situation: inTheBay(["start e4", "news 1"], { rules: { panic: 2 }, swimmers: 3 }),
        marks: { rings: ["f2"] },
        sequel: ["swim nne"],
        caption: "One bite empties East Sands.",
      },
    },
    {
      title: "High Season: events",
      paragraphs: [
        "Most cards bring an event, which the map shows and which lasts one round.",
        "In fog nobody can ping or look, and boats move one step. In a cold current the shark swims two steps and has no powers. In a flat calm Quint may fire again after a miss.",
        "The mayor ends every panic and reopens the closed beach, and none can be closed. At a gala the beach is open, and nobody there flees or can be saved.",
        "A regatta shuts its cells to boats and barrels, but not to the shark. A bounty sets a free barrel afloat.",
        "A spotter plane reports whether the shark ends in its patch of sea. Television cameras show where it ends if it attacks their beach.",
      ],
      diagram: {
        situation: inTheBay(["start g5"], { quint: "c3" }),
        sequel: ["news 5", "swim wew"],
        caption: "A regatta comes between Quint and East Sands.",
      },
    },
    {
      title: "High Season: the shark’s powers",
      paragraphs: [
        "The shark has four powers. Each takes the place of a swim, once a game.",
        "A dash is five steps, never on the same cell twice. A dive is three steps under barrels, and even under land. A frenzy is three steps, taking two swimmers from each beach that it enters. To lurk is to lie still, and take a swimmer from any beach on or beside the shark’s cell.",
        "The crew are told that a power was used, but not which, unless the report gives it away. The shading allows for every one that it can have been.",
      ],
      diagram: {
        situation: inTheBay(["start g3", "news 1"], { seat: 1, rules: { powers: ["dive"] } }),
        marks: { rings: ["f2"] },
        sequel: ["dive nws"],
        caption: "A dive under the headland, and out through the beach.",
      },
    },
  ],
};
