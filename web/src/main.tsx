import "@fontsource-variable/nunito";
import "@fontsource-variable/fraunces";
import "./kit/base.css";
import { render } from "preact";
import { App } from "./shell/app";
import { followLinks } from "./shell/router";
import { applySettings } from "./shell/settings";

followLinks();
applySettings();
const root = document.getElementById("app");
if (root) render(<App />, root);
