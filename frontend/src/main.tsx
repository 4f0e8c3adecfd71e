import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { layPaper } from "./art/paper";
import { httpTransport } from "./transport/http";

layPaper();
render(<App transport={httpTransport} />, document.getElementById("app") ?? document.body);
