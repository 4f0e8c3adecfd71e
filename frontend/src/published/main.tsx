import "../styles/index.css";
import "./published.css";
import { render } from "preact";
import { layPaper, wash } from "../art/paper";
import { FromFile, Site } from "./site";
import { Visit } from "./visit";

const root = document.getElementById("app") ?? document.body;
if (location.protocol === "file:") {
  render(<FromFile />, root);
} else {
  const visit = new Visit();
  visit.start();
  addEventListener("beforeunload", (event) => visit.shelf.atRisk && event.preventDefault());
  render(<Site visit={visit} />, root);
}
// While Python starts, but not before the worker has: that needs this thread for a moment.
setTimeout(() => {
  layPaper();
  wash();
  for (const font of document.fonts) font.load().catch(() => {});
}, 80);
