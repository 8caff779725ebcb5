import { preference } from "../../../kit/preferences";
import { tableChoice } from "../../../shell/setup/choice";

export const chosenTable = tableChoice("ataxx", "level:2");
/** The name of the level last chosen, or "" for the first. */
export const chosenLevel = preference("level.ataxx", "");
