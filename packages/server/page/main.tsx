import { render } from "preact";
import { App } from "./app.js";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/editor.css";
import "./styles/results.css";

render(<App />, document.body.appendChild(document.createElement("div")));
