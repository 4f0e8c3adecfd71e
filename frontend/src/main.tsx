import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { layPaper } from "./art/paper";
import { Preview } from "./workshop/preview";
import { transport } from "./workshop/server";

layPaper();
render(
  <>
    <Preview />
    <App transport={transport} />
  </>,
  document.getElementById("app") ?? document.body,
);
