import { render } from "preact";
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import { drawCurtain } from "./brand/curtain";
import { App } from "./shell/App";
import { resumeKiosk } from "./shell/kiosk";

const root = document.getElementById("app");
resumeKiosk();
drawCurtain();
if (root) render(<App />, root);
