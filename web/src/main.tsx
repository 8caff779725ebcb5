import "@fontsource-variable/nunito";
import "@fontsource-variable/fraunces";
import "./kit/base.css";
import { render } from "preact";
import { ALONE } from "./api/build";
import { App } from "./app";
import { followStanding } from "./club/me";
import * as games from "./games/list";
import { guardPresses } from "./kit/presses";
import { install } from "./shell/install";
import { followLinks } from "./shell/router";
import { applySettings } from "./shell/settings";

guardPresses();
followLinks();
followStanding();
applySettings();
// The static site first downloads what a game needs.
if (!ALONE) window.addEventListener("load", install);
const root = document.getElementById("app");
if (root) render(<App boxes={Object.values(games)} />, root);
