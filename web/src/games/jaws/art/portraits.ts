import type { Mood } from "../../../kit/mood";
import { drawn, Picture } from "./picture";

/** Left halves. Each face leaves room for the eyes at row 12 and the mouth at row 20. */
const QUINT = drawn(`
  ............rrr
  .........rrrorr
  ........rrorrrr
  .......rrorrRrr
  .......rrrrrRrr
  ......RrRrRrRrR
  ......RrRrRrRrR
  ......RRRRRRRRR
  ......WgTTTTTTT
  ......WTttttttt
  ......WTttttttt
  .....TWtttttttt
  .....TWtttttttt
  .....TWtttttttt
  .....TWttttttTt
  ......WWtpptTpp
  .....WwWtttTTpp
  .....WwwWWwwwTT
  .....Wwwwwwwwww
  .....WwwwWWwwWW
  .....WwwWwwWWWW
  .....gWwwwwwwww
  ...nnnWwwWwwwww
  .nnnnngWwwwWwww
  nnCnnnngWwwwwWw
  nnnnnnnngWWwwww
  wwwwwwwwWggWWww
  nnnnnnnnnnnggWW
  nnnnnnnnnnnnngg
  wwwwwwwwwwwwwww
`);

const HOOPER = drawn(`
  ........oo..ooo
  ......ooyooooyo
  .....ooooooyooo
  ....oyoohhhhhhh
  ....ooohhcwccCh
  ...oohhhhccCCCh
  ...ooooohhhhhhh
  ...ooyoooBoooBo
  ....oooBtTtBtTt
  ....ooBtttttttt
  ...vvoTtttttttt
  ..vpvvTtttttttt
  ..vpvvTtttttttt
  ..vvvvTtttttttt
  ..vvvVTtttttttt
  ...VVoTtTtTtttt
  ....ooTttTttttT
  ....BoTtttttttt
  .....BTtttttttt
  .......Tttttttt
  .......Tttttttt
  ........Ttttttt
  .........TTtttt
  ......yyYYTTTTT
  ...yyywyyYYTttt
  ..yywyyyyyYYTtt
  .yyyyyYyyyyYvvv
  .yyyyyyYYyyYvvv
  yyyYyyyyyYYYYvv
  yyyYyyyyyyyyyYd
`);

const BRODY = drawn(`
  ..........nnnnn
  ......nnnnnCnnn
  ....nnnCCnnnnyy
  ....nnnnnnnnnyw
  .....nnnnnnnnYy
  ......wkwkwkwkY
  ......kwkwkwkwk
  .....hhGGhhhhhh
  ......kkhhhhhhh
  ......kUUUUUUUU
  ......kUuuuuuuu
  .....Ukuuuuuuuu
  .....uUuuuuuuuu
  .....uUuuuuuuuu
  .....UUuuuuuuuT
  ......UuuTuuuuT
  ......UuuuuuuUU
  ......Uuuuudddd
  ......Uuuuddddd
  ......Uuuuduuuu
  .......Uuuuuuuu
  .......Uuuuuuuu
  ........UUuuuuu
  .......ccUUUUUU
  ..nnynccwcCUuuu
  .cnnnnccwwcCUUU
  .ccccccccwwcCnn
  ccCccccccccccnn
  ccCcCCCCcccccCn
  ccCcCccCcccccnn
`);

const CREW = { quint: QUINT, hooper: HOOPER, brody: BRODY };
const BROWS = { quint: "w", hooper: "B", brody: "k" };

/** Left eyes, under a brow that is drawn in "d". */
const EYES = {
  level: drawn("..... ddddd ..... .wkk. .wkk."),
  happy: drawn(".ddd. d...d ..kk. .k..k ....."),
  sly: drawn("dd... ..ddd .kkkk .wkk. ....."),
  anxious: drawn("...dd ddd.. .www. .wkw. .wkw."),
  wide: drawn("ddddd .www. wwwww wwkww .www."),
  shut: drawn("...dd ddd.. ..... .kkkk .C..."),
};

const MOUTHS = {
  level: drawn(".... .mmm .... ...."),
  smile: drawn("m... .mmm .... ...."),
  grin: drawn("mmmm mwww .mRr ..mm"),
  frown: drawn(".... .mmm m... ...."),
  agape: drawn("..mm .mmm .mRr ..mm"),
};

export type Eyes = keyof typeof EYES;
export type Mouth = keyof typeof MOUTHS;

export const EXPRESSIONS: Record<Mood, readonly [Eyes, Mouth]> = {
  calm: ["level", "smile"],
  thinking: ["sly", "level"],
  pleased: ["sly", "smile"],
  gloating: ["sly", "grin"],
  worried: ["anxious", "frown"],
  shocked: ["wide", "agape"],
  won: ["happy", "grin"],
  lost: ["shut", "frown"],
};

const PIPE = drawn("......W. .....W.. ........ dd...oy. .dd.BbbB ..ddBbBB .....BB.");
const STAR = drawn("..y.. yywyy .yyy. .Y.Y.");

/** One of the crew, 32 pixels square. */
export function crewPortrait(member: keyof typeof CREW, mood: Mood): Picture {
  const [eyes, mouth] = EXPRESSIONS[mood];
  const half = CREW[member]
    .copy()
    .stamp(EYES[eyes].recoloured("d", BROWS[member]), 8, 10)
    .stamp(MOUTHS[mouth], 11, 19);
  const whole = half.mirrored();
  if (member === "quint")
    whole.line(7, 8, 23, 13, "k").oval(19.5, 13.5, 3, 2.4, "k").dot(18, 13, "h").stamp(PIPE, 18, 17);
  if (member === "brody") whole.stamp(STAR, 21, 26);
  return new Picture(32, 32).stamp(whole.outlined(), 0, 1);
}

export const PORTRAITS = {
  quint: crewPortrait("quint", "calm"),
  hooper: crewPortrait("hooper", "calm"),
  brody: crewPortrait("brody", "calm"),
};
