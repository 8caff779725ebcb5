import type { Colour, Shape } from "../../kit/scene";

/** What is said of one move, or of the starting position. */
export interface Notes {
  /** Said ahead of the move. */
  before: string;
  words: string;
  marks: readonly string[];
  /** Arrows and rings, as PGN has them: "Ga7c5", "Rb6". */
  shapes: readonly string[];
  /** Any other commands, whole: "[%clk 0:04:58]". */
  commands: readonly string[];
}

export const NO_NOTES: Notes = { before: "", words: "", marks: [], shapes: [], commands: [] };

const COMMAND = /\[%(\w+)([^[\]]*)\]/g;
const SHAPE = /^([GRBY])([a-z]\d)([a-z]\d)?$/;

/** Parts a PGN comment into its words, its drawings and its other commands. */
export function readComment(comment: string): Pick<Notes, "words" | "shapes" | "commands"> {
  const [shapes, commands]: [string[], string[]] = [[], []];
  const words = comment.replace(COMMAND, (whole, name: string, value: string) => {
    const items = value.split(",").map((item) => item.trim());
    if ((name === "cal" || name === "csl") && items.every((item) => SHAPE.test(item))) shapes.push(...items);
    else commands.push(whole);
    return " ";
  });
  return { words: tidy(words), shapes, commands };
}

export function writeComment({ words, shapes, commands }: Notes): string {
  const command = (name: string, length: number): string => {
    const items = shapes.filter((shape) => shape.length === length);
    return items.length > 0 ? `[%${name} ${items.join(",")}]` : "";
  };
  return tidy([words, ...commands, command("csl", 3), command("cal", 5)].join(" "));
}

export function tidy(words: string): string {
  return words.replace(/\s+/g, " ").trim();
}

export function shapeOf(written: string): Shape {
  const [, colour, from = "", to = from] = SHAPE.exec(written) ?? [];
  return { colour: colour as Colour, from, to };
}

/** Draws a shape in the place of any other on its cells. To draw the same one again rubs it out. */
export function redrawn(shapes: readonly string[], { colour, from, to }: Shape): string[] {
  const cells = from === to ? from : from + to;
  const others = shapes.filter((shape) => shape.slice(1) !== cells);
  return shapes.includes(colour + cells) ? others : [...others, colour + cells];
}

/** The time that the mover had left, if that was written down: "4:58". */
export function clockOf({ commands }: Notes): string | undefined {
  return /\[%clk\s+(?:0+:0?)?(\d[\d:]{0,9})/.exec(commands.join())?.[1];
}

export interface Judgement {
  sign: string;
  name: string;
  /** The verdict whose colour it has. */
  look: string;
}

/** In the order of their glyphs, $1 to $6. */
export const JUDGEMENTS: readonly Judgement[] = [
  { sign: "!", name: "good move", look: "best" },
  { sign: "?", name: "mistake", look: "mistake" },
  { sign: "!!", name: "brilliant move", look: "best" },
  { sign: "??", name: "blunder", look: "blunder" },
  { sign: "!?", name: "interesting move", look: "good" },
  { sign: "?!", name: "inaccuracy", look: "inaccuracy" },
];

const ASSESSMENTS: Readonly<Record<string, string>> = {
  $7: "□",
  $10: "=",
  $13: "∞",
  $14: "+=",
  $15: "=+",
  $16: "±",
  $17: "∓",
  $18: "+−",
  $19: "−+",
};

/** How a mark is shown, however it was spelt. */
export function meaningOf(mark: string): Judgement {
  const sign = ASSESSMENTS[mark] ?? mark;
  const judged = JUDGEMENTS.find((judgement, i) => mark === judgement.sign || mark === `$${i + 1}`);
  return judged ?? { sign, name: sign, look: "good" };
}

export function judgementOf({ marks }: Notes): Judgement | undefined {
  return marks.map(meaningOf).find((meaning) => JUDGEMENTS.includes(meaning));
}

/** Takes a mark off a move that has it, or else puts it in the place of any other judgement. */
export function remarked(marks: readonly string[], { sign }: Judgement): string[] {
  const others = marks.filter((mark) => meaningOf(mark).sign !== sign);
  if (others.length < marks.length) return others;
  return [sign, ...marks.filter((mark) => !JUDGEMENTS.includes(meaningOf(mark)))];
}
