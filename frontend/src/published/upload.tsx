/** Handing a file to the engine, and showing what it found wrong. */

import { useState } from "preact/hooks";
import { UPLOAD } from "./messages";
import { say } from "./settings";
import type { Problems, Visit } from "./visit";

/** The engine's own limit, for a save and for a bundle. A larger file is not even read. */
const LARGEST_MB = 64;

export function useUpload(visit: Visit, kind: "import" | "bundle") {
  const [state, setState] = useState<Problems | "working" | null>(null);
  const refuse = (word: string, name: string) => {
    setState({ problems: [say(word, { name, limit: LARGEST_MB })], more: 0 });
    return null;
  };
  const upload = async (file: File) => {
    if (file.size > LARGEST_MB << 20) return refuse("too_large", file.name);
    setState("working");
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse("unreadable", file.name);
    const request = { [kind]: UPLOAD, called: file.name };
    const answer = await visit.arrange(request, new Uint8Array(bytes));
    setState("problems" in answer ? answer : null);
    return "problems" in answer ? null : answer;
  };
  return { upload, working: state === "working", found: state === "working" ? null : state };
}

/** It has no `accept`, with which some phones would offer no file at all. */
export function FilePicker(props: { label: string; disabled: boolean; onPick(file: File): void }) {
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) props.onPick(file);
    // The same file may be picked again once it is mended.
    input.value = "";
  };
  return (
    <label>
      {props.label}
      <input type="file" disabled={props.disabled} onChange={(e) => pick(e.currentTarget)} />
    </label>
  );
}

export function ProblemList({ found, heading }: { found: Problems; heading?: string }) {
  return (
    <div class="problems" role="alert">
      {heading && <b>{heading}</b>}
      {found.problems.map((problem) => (
        <pre key={problem} class="problem">
          {problem}
        </pre>
      ))}
      {found.more > 0 && <p>{say("more_problems", { count: found.more })}</p>}
    </div>
  );
}
