/** The engine's thread. It keeps nothing: each answer comes with the files that it changed. */

import type { PyodideAPI } from "pyodide";
import { type Bytes, type Changes, type FromWorker, type ToWorker, UPLOAD } from "./messages";
import { startPython, Unfetched } from "./python";

const SAVES = "/saves";
const post = (message: FromWorker) => postMessage(message);

let python: PyodideAPI;
let handle: (request: string) => string;
let stamps = new Map<string, string>();

function stampsNow(): Map<string, string> {
  const names: string[] = python.FS.readdir(SAVES);
  const stamp = (name: string): [string, string] => {
    const { ino, mtime, size } = python.FS.stat(`${SAVES}/${name}`);
    return [name, `${ino} ${Number(mtime)} ${size}`];
  };
  // Locks and half-written files are hidden.
  return new Map(names.filter((name) => !name.startsWith(".")).map(stamp));
}

function changed(): Changes {
  const [before, changes]: [typeof stamps, Changes] = [stamps, new Map()];
  stamps = stampsNow();
  for (const name of before.keys()) if (!stamps.has(name)) changes.set(name, null);
  for (const [name, stamp] of stamps)
    if (before.get(name) !== stamp)
      changes.set(name, python.FS.readFile(`${SAVES}/${name}`) as Bytes);
  return changes;
}

async function obey(message: ToWorker): Promise<void> {
  if ("start" in message) {
    python = await startPython(message.start, (progress) => post({ progress }));
  } else if ("files" in message) {
    python.FS.mkdirTree(SAVES);
    for (const [name, bytes] of message.files)
      python.FS.writeFile(`${SAVES}/${name}`, bytes, { canOwn: true });
    stamps = stampsNow();
    handle = python.runPython("start.serve()");
  } else {
    if (message.upload) python.FS.writeFile(UPLOAD, message.upload, { canOwn: true });
    const answer = handle(JSON.stringify(message.request));
    if (message.upload) python.FS.unlink(UPLOAD);
    post({ answer, changes: changed() });
  }
}

function fail(error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  // The last line of a Python traceback is its cause.
  const detail = text.trim().split("\n").at(-1) ?? "";
  post({ failure: { cause: error instanceof Unfetched ? "unfetched" : "stopped", detail } });
  console.error(error);
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  // After a failure, nothing more is obeyed.
  queue = queue.then(() => obey(data).catch((error) => new Promise(() => fail(error))));
});
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
