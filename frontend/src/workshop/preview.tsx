/** The strip above a game whose pack is being edited, and the notices beneath it. */

import "./preview.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../icons/icon";
import { Problems } from "./problems";
import { ask, StatusContext, usePreview, useStatus } from "./server";
import { type Section, Workshop } from "./workshop";

export function Preview() {
  const [status, connected] = useStatus();
  return (
    status && (
      <StatusContext.Provider value={status}>
        <Strip connected={connected} />
      </StatusContext.Provider>
    )
  );
}

function Strip({ connected }: { connected: boolean }) {
  const { status, say } = usePreview();
  const [[section, open], setWorkshop] = useState<[Section, boolean]>(["cards", false]);
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [hidden, setHidden] = useState(-1);
  useEffect(() => setRefusal(undefined), [status.number]);
  const doing = (deed: string, label: string) => (
    <button
      type="button"
      class="small"
      data-preview={deed}
      disabled={busy}
      onClick={async () => {
        setBusy(true);
        setHidden(-1);
        setRefusal((await ask({ do: deed }, say("offline"))).error);
        setBusy(false);
      }}
    >
      {label}
    </button>
  );
  const counted = (noun: "error" | "warning", count: number) =>
    count > 0 && (
      <button
        type="button"
        class={`small ${noun}`}
        data-preview={`${noun}s`}
        aria-haspopup="dialog"
        onClick={() => setWorkshop(["problems", true])}
      >
        {say(count === 1 ? noun : `${noun}s`, count)}
      </button>
    );
  const { behind, breaks, changed, kept, trial } = status;
  const breaking = breaks.length > 0 && hidden !== status.edition;
  const alarm = connected ? (refusal ?? status.trouble) : say("offline");
  const news = changed.length ? say("reloaded", changed.join(", ")) : say("watching");
  const current = !status.slipped && !behind;
  const state = !connected || status.errors ? "bad" : behind ? "warn" : "good";
  return (
    <aside class="preview" aria-label={say("preview")}>
      <div class="strip">
        <b class="pack" data-state={state}>
          {status.packs}
        </b>
        <span class="latest" role="status">
          <span key={status.edition}>
            {current && news} {current && status.in_fight && say("in_fight")}
          </span>
        </span>
        {(trial || kept || behind) && !breaking && (
          <span class="in-hand">
            <span>{behind ? say("behind") : trial ? say("trial") : say("copied", kept ?? "")}</span>
            {behind && doing("follow", say("follow"))}
            {trial && doing("afresh", say("again"))}
            {kept && doing("back", say("back", kept))}
          </span>
        )}
        {counted("error", status.errors)}
        {counted("warning", status.warnings)}
        <button
          type="button"
          class="small opener"
          data-preview="workshop"
          aria-haspopup="dialog"
          onClick={() => setWorkshop([section, true])}
        >
          <Icon name="anvil" /> {say("workshop")}
        </button>
      </div>
      {alarm && (
        <p class="slip" role="alert">
          {alarm}
        </p>
      )}
      <Slips />
      {breaking && (
        <div class="slip breaks" role="alert">
          <p class="slip-head">
            <b>{say("breaks")}</b>
            {doing("follow", say("retry"))}
            {doing("afresh", say("afresh"))}
            <button type="button" class="small" onClick={() => setHidden(status.edition)}>
              {say("hide")}
            </button>
          </p>
          <ul>
            {breaks.map((cause) => (
              <li>{cause}</li>
            ))}
          </ul>
        </div>
      )}
      <Workshop
        open={open}
        section={section}
        show={(next) => setWorkshop([next, true])}
        close={() => setWorkshop([section, false])}
      />
    </aside>
  );
}

/** Once hidden, they stay so until they change. */
function Slips() {
  const { status, say } = usePreview();
  const [hidden, hide] = useState("");
  const errors = status.problems.filter((problem) => problem.severity === "error");
  const known = JSON.stringify(errors);
  useEffect(() => hide(""), [known]);
  if (!errors.length || hidden === known) return null;
  return (
    <div class="slip" role="alert" data-preview="slip">
      <p class="slip-head">
        <b>{say(status.slipped ? "slipped" : "flawed")}</b>
        <button type="button" class="small" onClick={() => hide(known)}>
          {say("hide")}
        </button>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="scroll" aria-label={say("problems")} tabIndex={0}>
        <Problems problems={errors} total={status.errors} />
      </section>
    </div>
  );
}
