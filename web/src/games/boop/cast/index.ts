import { BOLSTER } from "./bolster";
import { DOZY } from "./dozy";
import { personaOf } from "./portrait";
import { PURL } from "./purl";
import { VESPER } from "./vesper";

export const FACES = {
  dozy: personaOf(DOZY),
  purl: personaOf(PURL),
  bolster: personaOf(BOLSTER),
  vesper: personaOf(VESPER),
};
