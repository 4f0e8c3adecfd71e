/** What a published page puts around the game: progress, notices and its own sheets. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { App } from "../app";
import { Landscape } from "../art/landscape";
import { useGame } from "../game";
import { SHORT_TITLE } from "../screens/menu";
import { BundleSheet } from "./bundle";
import { lastExport, SavesSheet } from "./saves";
import { say } from "./settings";
import type { Visit } from "./visit";

const TITLE = document.title;
type Sheet = "saves" | "bundle" | null;
interface Props {
  visit: Visit;
  open(sheet: Sheet): void;
}

export function Site({ visit }: { visit: Visit }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [sheet, open] = useState<Sheet>(null);
  useLayoutEffect(() => {
    visit.onChange = () => redraw(null);
  }, [visit]);
  const { transport, failure, elsewhere, slow } = visit;
  const playing = transport && !failure && !elsewhere;
  const props = { visit, open };
  return (
    <>
      {playing && <Warning {...props} />}
      {playing ? (
        <App key={visit.starts} transport={transport} extras={<Extras {...props} />} />
      ) : failure || elsewhere || slow ? (
        <Halt {...props} />
      ) : (
        <Loading visit={visit} />
      )}
      {sheet === "saves" && (
        <SavesSheet visit={visit} live={!!playing && !slow} onClose={() => open(null)} />
      )}
      {sheet === "bundle" && playing && <BundleSheet visit={visit} onClose={() => open(null)} />}
    </>
  );
}

function Scenery(props: { form: string; bare?: boolean; children: ComponentChildren }) {
  const { form, bare, children } = props;
  return (
    <main class="menu">
      {!bare && <Landscape />}
      <div class={`menu-page ${form}`}>{children}</div>
    </main>
  );
}

function Loading({ visit }: { visit: Visit }) {
  const { stage, share } = visit.progress;
  // On a later visit, painting the hills would only hold up the game.
  return (
    <Scenery bare={stage === "opening"} form={`title ${TITLE.length > SHORT_TITLE ? "long" : ""}`}>
      <h1>{TITLE}</h1>
      <p class="prose" role="status" data-stage={stage}>
        {say(stage)}
      </p>
      <progress aria-label={say(stage)} value={share ?? undefined} />
    </Scenery>
  );
}

export function FromFile() {
  return (
    <Scenery form="paper">
      <h1>{TITLE}</h1>
      <p role="alert" data-notice="file">
        {say("from_file")}
      </p>
    </Scenery>
  );
}

function Halt({ visit, open }: Props) {
  const { elsewhere, failure, shelf } = visit;
  const cause = elsewhere ? "elsewhere" : (failure?.cause ?? "slow");
  return (
    <Scenery form="paper">
      <h1>{say(`${cause}_title`)}</h1>
      <p role="alert" data-notice={cause}>
        {say(cause)}
      </p>
      {!elsewhere && failure && <pre class="problem">{failure.detail}</pre>}
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onClick={() => (elsewhere ? visit.playHere() : visit.retry())}
        >
          {say(elsewhere ? "play_here" : "retry")}
        </button>
        {shelf.saves().length > 0 && (!elsewhere || shelf.atRisk) && (
          <Button word="export_saves" onClick={() => open("saves")} />
        )}
      </div>
    </Scenery>
  );
}

function Warning({ visit, open }: Props) {
  const { shelf, slow } = visit;
  const unkept = shelf.kept === false && !shelf.facts.warned;
  const cause = slow ? "slow" : (shelf.trouble ?? (unkept ? "unkept" : null));
  if (!cause) return null;
  const mild = cause === "unkept";
  return (
    <div class={`alarm notice ${mild ? "mild" : ""}`} role="alert" data-notice={cause}>
      <span>
        {say(cause)} {mild && lastExport(shelf)}
      </span>
      <span class="buttons">
        <Button word="export" onClick={() => open("saves")} />
        {cause === "slow" && <Button word="retry" onClick={() => visit.retry()} />}
        {cause === "unwritten" && <Button word="retry" onClick={() => shelf.store()} />}
        {mild && <Button word="dismiss" onClick={() => shelf.note({ warned: true })} />}
      </span>
    </div>
  );
}

/** Beneath the main menu, and among the options. */
function Extras({ visit, open }: Props) {
  const atMenu = useGame().reply.screen === "menu";
  return (
    <div class="buttons extras">
      <Button word="saves_button" onClick={() => open("saves")} />
      {atMenu && <Button word="bundle" onClick={() => open("bundle")} />}
      {atMenu && visit.bundleOpen && (
        <Button word="close_bundle" onClick={() => visit.arrange({ bundle: null })} />
      )}
      <a class="button" href="licences.txt" target="_blank" rel="noreferrer">
        {say("licences_link")}
      </a>
    </div>
  );
}

function Button({ word, onClick }: { word: string; onClick(): void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      {say(word)}
    </button>
  );
}
