/** The engine behind `realm web`. The page's own query holds the token. */

import type { Action } from "../page";
import { type Route, type Transport, Unreachable } from "./protocol";

async function ask<T>(request: object): Promise<T> {
  const response = await fetch(`api${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Unreachable(response.status === 403 ? "expired" : "lost");
  return response.json();
}

export const httpTransport: Transport = {
  look: () => ask({}),
  send: (line, number) => ask({ line, number }),
  route: async (route) => (await ask<{ route: Route }>({ route })).route,
  complete: async (complete) => (await ask<{ completions: Action[] }>({ complete })).completions,
  words: async () => (await fetch(`words.json${location.search}`)).json(),
  address: (art) => art + location.search,
};
