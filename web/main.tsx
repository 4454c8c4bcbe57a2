import { render } from "preact";
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import { drawCurtain } from "./brand/curtain";
import { App } from "./shell/App";

const root = document.getElementById("app");
drawCurtain();
if (root) render(<App />, root);
