/** The Workshop: a sheet over the game, with the author's cards, scenes, story and problems. */

import "./workshop.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icons/icon";
import { Cards } from "./cards";
import { Graph } from "./graph";
import { Problems } from "./problems";
import { type Forms, Scenes } from "./scenes";
import { usePreview } from "./server";

const SECTIONS = {
  cards: "card-draw",
  scenes: "open-book",
  story: "wooden-sign",
  problems: "magnifying-glass",
};
export type Section = keyof typeof SECTIONS;

interface Props {
  open: boolean;
  section: Section;
  show(section: Section): void;
  close(): void;
}

/** The scene and its forms outlast the sheet, since an author comes back to try it another way. */
export function Workshop(props: Props) {
  const [scene, setScene] = useState("");
  const forms = useRef<Forms>({});
  return props.open ? (
    <Bench {...props} scene={scene} setScene={setScene} forms={forms.current} />
  ) : null;
}

function Bench(props: Props & { scene: string; setScene(id: string): void; forms: Forms }) {
  const { section, show, scene, setScene, forms } = props;
  const { status, say } = usePreview();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const openScene = (id: string) => {
    setScene(id);
    show("scenes");
  };
  const total = status.errors + status.warnings;
  return (
    <dialog ref={dialog} class="workshop dark" aria-label={say("workshop")} onClose={props.close}>
      <div class="bench-head">
        <h2>
          {say("workshop")} <small>{status.packs}</small>
        </h2>
        <nav aria-label={say("sections")}>
          {(Object.keys(SECTIONS) as Section[]).map((each) => (
            <button
              key={each}
              type="button"
              data-section={each}
              aria-current={each === section ? "page" : undefined}
              onClick={() => show(each)}
            >
              <Icon name={SECTIONS[each]} /> {say(each)}
              {each === "problems" && total > 0 && (
                <span class={`count ${status.errors ? "error" : ""}`}>{total}</span>
              )}
            </button>
          ))}
        </nav>
        <button type="button" class="small" data-preview="close" onClick={close}>
          {say("close")}
        </button>
      </div>
      {status.slipped && (
        <p class="slip" role="alert">
          {say("slipped")}
        </p>
      )}
      {section === "cards" && <Cards openScene={openScene} />}
      {section === "scenes" && <Scenes id={scene} choose={setScene} forms={forms} done={close} />}
      {section === "story" && <Graph openScene={openScene} />}
      {section === "problems" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
        <section class="scroll findings" aria-label={say("findings")} tabIndex={0}>
          <Problems problems={status.problems} total={total} />
          {!total && <p class="empty">{say("no_problems")}</p>}
        </section>
      )}
    </dialog>
  );
}
