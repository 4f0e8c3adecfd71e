/** The engine of a published site, which runs in a worker of the page. */

import type { Action } from "../page";
import type { Reply, Route, Transport } from "./protocol";

interface Line {
  ask<T extends object>(request: object): Promise<T>;
  /** A file of the saves folder, where the pictures of a player's bundle are kept. */
  file(name: string): Uint8Array | undefined;
}

export function workerTransport(line: Line, first: Reply): Transport {
  let opening: Reply | null = first;
  const pictures = new Map<string, string>();
  return {
    look: async () => {
      const reply = opening ?? (await line.ask<Reply>({}));
      opening = null;
      return reply;
    },
    send: (typed, number) => line.ask({ line: typed, number }),
    route: async (route) => (await line.ask<{ route: Route }>({ route })).route,
    complete: async (complete) =>
      (await line.ask<{ completions: Action[] }>({ complete })).completions,
    words: async () => first.words,
    address: (art) => {
      const bytes = line.file(art);
      if (bytes && !pictures.has(art)) pictures.set(art, dataAddress(art, bytes));
      return pictures.get(art) ?? art;
    },
  };
}

/** Not a blob, which would give an SVG that is opened by itself the rights of this site. */
function dataAddress(name: string, bytes: Uint8Array): string {
  const suffix = name.slice(name.lastIndexOf(".") + 1);
  const type = { svg: "svg+xml", jpg: "jpeg" }[suffix] ?? suffix;
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `data:image/${type};base64,${btoa(text)}`;
}
