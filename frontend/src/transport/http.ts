/** The engine behind `realm web`. The page's own query holds the token. */

import type { Action } from "../page";
import { type Reply, type Route, type Transport, Unreachable } from "./protocol";

async function ask<T>(request: object): Promise<T> {
  const response = await fetch(`api${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Unreachable(response.status === 403 ? "expired" : "lost");
  return response.json();
}

let last: Reply | null = null;

function keep(reply: Reply): Reply {
  last = reply;
  return reply;
}

/** The server leaves null for each part of the map that the reply in hand already has. */
function restored(reply: Reply, held: Reply | null): Reply {
  const [map, old] = [reply.panels.map?.[0], held?.panels.map?.[0]];
  if (map?.kind === "map" && old?.kind === "map") {
    map.regions = filled(map.regions, old.regions);
    map.clearings = filled(map.clearings, old.clearings);
    map.paths = filled(map.paths, old.paths);
    map.exits = filled(map.exits, old.exits);
  }
  return reply;
}

/** A list with no change stays the same list, so that it need not be drawn again. */
function filled<T>(parts: (T | null)[], old: T[]): T[] {
  if (parts.length === old.length && parts.every((part) => part === null)) return old;
  return parts.map((part, index) => part ?? (old[index] as T));
}

export const httpTransport: Transport = {
  look: () => ask<Reply>({}).then(keep),
  send: async (line, number) => {
    const held = last?.number === number ? last : null;
    return keep(restored(await ask({ line, number, held: held !== null }), held));
  },
  route: async (route) => (await ask<{ route: Route }>({ route })).route,
  complete: async (complete) => (await ask<{ completions: Action[] }>({ complete })).completions,
  words: async () => (await fetch(`words.json${location.search}`)).json(),
  address: (art) => art + location.search,
};
