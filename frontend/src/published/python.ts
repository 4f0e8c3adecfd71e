/** Starts Python in the worker: slowly the first time, and then from an image of its memory. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Bytes, Progress, Start } from "./messages";

const WASM = "pyodide.asm.wasm";
const WASM_TYPE = "application/wasm";
const download = fetch;

interface Runtime {
  growMemory(bytes: number): void;
}

export class Unfetched extends Error {}

export async function startPython(start: Start, tell: (progress: Progress) => void) {
  const folder = `${start.home}${start.python}/`;
  // An image fits one engine, at any address, and one version of a browser: what Pyodide puts in
  // memory depends on the features of WebAssembly that it finds.
  const key = `/${start.python}/${encodeURIComponent(navigator.userAgent)}`;
  const cache = await attempt(() => caches.open(start.cache));
  const image = start.cold ? null : await attempt(async () => cache?.match(key));

  const wasm = `${start.python}/${WASM}`;
  const names = ["python_stdlib.zip", "pyodide-lock.json", "engine.zip", "packs.zip"];
  const paths = [...names.map((name) => `${start.python}/${name}`), `${start.game}/game.zip`];
  const counted = (share: number) => image || tell({ stage: "fetching", share });
  const fetched = fetchAll(image ? paths : [wasm, ...paths], start, counted);
  const compile = (files: Map<string, Bytes>) => WebAssembly.compile(files.get(WASM) as Bytes);
  // A browser keeps its machine code only for a streamed response.
  const compiled = image
    ? WebAssembly.compileStreaming(download(start.home + wasm).then(asWasm)).catch(() =>
        fetchAll([wasm], start, counted).then(compile),
      )
    : fetched.then(compile);
  const [files, module, { loadPyodide: load }, { default: instantiate }, memory] =
    await Promise.all([
      fetched,
      compiled,
      script<{ loadPyodide: typeof loadPyodide }>(`${folder}pyodide.js`),
      script<{ default: (settings: unknown) => Promise<Runtime> }>(`${folder}pyodide.asm.js`),
      image?.arrayBuffer(),
    ]);
  const file = (name: string) => files.get(name) ?? new Uint8Array();
  // Pyodide fetches for itself, and waits for ever if that fails or the host's type is wrong.
  globalThis.fetch = async (address) => new Response(file(lastPart(String(address))));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });

  if (!image) tell({ stage: "preparing", share: 0.05 });
  const options = memory ? { _loadSnapshot: memory } : { _makeSnapshot: true };
  // Pyodide does not itself make room for an image that is larger than its first memory.
  const createPyodideModule = (async (settings: unknown) => {
    const runtime = await instantiate(settings);
    if (memory) runtime.growMemory(memory.byteLength);
    return runtime;
  }) as never;
  const python = await load({ indexURL: folder, createPyodideModule, ...options });
  for (const name of ["engine.zip", "packs.zip", "game.zip"])
    python.FS.writeFile(`/${name}`, file(name), { canOwn: true });
  if (!image) {
    prepare(python, (share) => tell({ stage: "preparing", share: 0.25 + 0.75 * share }));
    await attempt(async () => cache && keep(cache, key, python));
  }
  return python;
}

function prepare(python: PyodideAPI, tell: (share: number) => void): void {
  // Only text and numbers cross over, since an image cannot hold a JavaScript object.
  python.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
from realm.web.published import start
steps = start.prepare()`);
  for (let share = 0; share < 1; tell(share)) share = python.runPython("next(steps, 1)");
}

async function keep(cache: Cache, key: string, python: PyodideAPI): Promise<void> {
  const image = python.makeMemorySnapshot() as Bytes;
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(key, new Response(image));
}

/** The cache is only an aid, so one that fails or hangs is done without. */
function attempt<T>(work: () => Promise<T>): Promise<T | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, 5000, null));
  return Promise.race([Promise.resolve().then(work), late]).catch(() => null);
}

/** Streaming needs the right type. The service worker gives that, and a host may not. */
function asWasm(response: Response): Response {
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
}

const lastPart = (path: string) => path.slice(path.lastIndexOf("/") + 1);

function script<T>(address: string): Promise<T> {
  return import(address).catch(() => Promise.reject(new Unfetched(lastPart(address))));
}

async function fetchAll(paths: string[], start: Start, tell: (share: number) => void) {
  const size = (path: string) => start.sizes[path] ?? 0;
  const total = paths.reduce((sum, path) => sum + size(path), 0);
  const lengths = new Map<string, number>();
  let told = 0;
  const one = async (path: string, cache: RequestCache): Promise<[string, Bytes]> => {
    const bytes = new Uint8Array(size(path));
    let length = 0;
    const response = await download(start.home + path, { cache });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
      const done = [...lengths.set(path, length).values()].reduce((sum, each) => sum + each);
      if (done - told < total / 25) continue;
      told = done;
      tell(done / total);
    }
    if (length < bytes.length) throw new Error("cut short");
    return [lastPart(path), bytes];
  };
  // The browser's cache may hold half a file. It also breaks one of two downloads that overlap,
  // such as this and another tab's, when it has no room for the file, as in a private window.
  const named = (path: string) =>
    one(path, "default")
      .catch(() => one(path, "reload"))
      .catch((error) => Promise.reject(new Unfetched(`${lastPart(path)}: ${error.message}`)));
  return new Map(await Promise.all(paths.map(named)));
}
