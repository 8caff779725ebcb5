import type { Answers } from "../../kit/talk";

/** What each character says back, by its face. */
export const ANSWERS: Readonly<Record<string, Answers>> = {
  dozy: {
    greeting: "Mm? Oh. Hullo.",
    praise: "I only rolled over.",
    slip: "I fall off a lot too.",
    dare: "Will it be loud?",
    delay: "Nap time, then.",
  },
  purl: {
    greeting: "Come in, dear. Mind the wool.",
    praise: "Oh, just a plain stitch.",
    slip: "We all drop one, dear.",
    dare: "Goodness, my needles!",
    delay: "I’ll knit a row.",
  },
  bolster: {
    greeting: "Ahoy! Welcome aboard.",
    praise: "Shipshape, eh?",
    slip: "Kitten overboard!",
    dare: "All paws on deck!",
    delay: "Dropping anchor.",
  },
  vesper: {
    greeting: "You may approach.",
    praise: "Yes. I know.",
    slip: "How very like you.",
    dare: "On my bed?",
    delay: "The night is long.",
  },
};
