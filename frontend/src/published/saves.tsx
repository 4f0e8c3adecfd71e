/** Saves in and out. Export reads the page's own copy, so it needs neither Python nor storage. */

import { useRef, useState } from "preact/hooks";
import { Sheet } from "../screens/dialog";
import type { Bytes } from "./messages";
import { say } from "./settings";
import type { Shelf } from "./shelf";
import { FilePicker, ProblemList, useUpload } from "./upload";
import type { Visit } from "./visit";

export function lastExport({ facts }: Shelf): string {
  if (!facts.exported) return say("never_exported");
  const date = new Date(facts.exported).toLocaleDateString("en-GB", { dateStyle: "long" });
  return say("exported", { date });
}

/** A save's first line says when it was written. */
function savedAt(bytes: Bytes | undefined): number {
  const head = new TextDecoder().decode(bytes?.subarray(0, 2000));
  return Date.parse(/"saved": ?"([^"]+)"/.exec(head)?.[1] ?? "") || 0;
}

export function SavesSheet(props: { visit: Visit; live: boolean; onClose(): void }) {
  const { visit, live } = props;
  const { shelf } = visit;
  const saves = shelf
    .saves()
    .map((name) => ({ name, at: savedAt(shelf.files.get(`${name}.json`)) }));
  const warning = shelf.trouble ?? (shelf.kept === false ? "unkept" : null);
  return (
    <Sheet title={say("saves")} close={say("close")} onClose={props.onClose}>
      <p>{say("saves_about")}</p>
      {warning && (
        <p data-role="warn">
          {say(warning)} {lastExport(shelf)}
        </p>
      )}
      {!saves.length && <p>{say("no_saves")}</p>}
      <ul class="saves">
        {saves
          .sort((one, other) => other.at - one.at)
          .map((save) => (
            <Save key={save.name} {...save} visit={visit} live={live} />
          ))}
      </ul>
      {live && <Import visit={visit} />}
    </Sheet>
  );
}

function Save({
  name,
  at,
  visit,
  live,
}: {
  name: string;
  at: number;
  visit: Visit;
  live: boolean;
}) {
  const [step, setStep] = useState<"text" | "delete" | null>(null);
  const bytes = visit.shelf.files.get(`${name}.json`) ?? new Uint8Array();
  const exported = () => visit.shelf.note({ exported: Date.now() });
  const download = () => {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    exported();
  };
  const remove = (event: MouseEvent) => {
    if (step !== "delete") setStep("delete");
    // The second half of a double click is not a second thought.
    else if (event.detail < 2) visit.arrange({ delete: name });
  };
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return (
    <li data-save={name}>
      <span>
        <b>{name}</b> {at > 0 && <small>{new Date(at).toLocaleString("en-GB", style)}</small>}
      </span>
      <span class="buttons">
        <button type="button" class="button" onClick={download}>
          {say("download")}
        </button>
        <button
          type="button"
          class="button"
          aria-expanded={step === "text"}
          onClick={() => setStep(step === "text" ? null : "text")}
        >
          {say("as_text")}
        </button>
        {live && name !== visit.playing && (
          <button
            type="button"
            class={`button ${step === "delete" ? "primary" : ""}`}
            onClick={remove}
          >
            {say(step === "delete" ? "really_delete" : "delete")}
          </button>
        )}
      </span>
      {step === "text" && <AsText name={name} bytes={bytes} onCopy={exported} />}
    </li>
  );
}

function AsText({ name, bytes, onCopy }: { name: string; bytes: Bytes; onCopy(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [told, tell] = useState("");
  const text = new TextDecoder().decode(bytes);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      tell(say("copied"));
      onCopy();
    } catch {
      field.current?.select();
      tell(say("not_copied"));
    }
  };
  return (
    <div class="as-text">
      <textarea
        ref={field}
        readOnly
        aria-label={say("text_of", { name })}
        value={text}
        onCopy={onCopy}
      />
      <button type="button" class="button" onClick={copy}>
        {say("copy")}
      </button>
      <span role="status">{told}</span>
    </div>
  );
}

function Import({ visit }: { visit: Visit }) {
  const { upload, working, found } = useUpload(visit, "import");
  const field = useRef<HTMLTextAreaElement>(null);
  const [name, setName] = useState<string>();
  const take = async (file: File) => {
    const answer = await upload(file);
    setName(answer?.imported);
    if (answer && field.current) field.current.value = "";
  };
  const pasted = () => take(new File([field.current?.value ?? ""], "pasted"));
  return (
    <>
      <FilePicker label={say("import_file")} disabled={working} onPick={take} />
      <div class="prompt">
        <label>
          {say("import_text")}
          <textarea ref={field} rows={1} spellcheck={false} />
        </label>
        <button type="button" class="button" disabled={working} onClick={pasted}>
          {say("import")}
        </button>
      </div>
      <p role="status">{working ? say("working") : name && say("imported", { name })}</p>
      {found && <ProblemList found={found} />}
    </>
  );
}
