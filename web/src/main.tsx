import "@fontsource-variable/nunito";
import "@fontsource-variable/fraunces";
import "./kit/base.css";
import { render } from "preact";
import { App } from "./app";
import { followStanding } from "./club/me";
import * as games from "./games/list";
import { guardPresses } from "./kit/presses";
import { followLinks } from "./shell/router";
import { applySettings } from "./shell/settings";

guardPresses();
followLinks();
followStanding();
applySettings();
const root = document.getElementById("app");
if (root) render(<App boxes={Object.values(games)} />, root);
