/** What a preview adds to the talk with `realm web`: see realm/web/preview/. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { httpTransport } from "../transport/http";
import type { Reply, Transport, Words } from "../transport/protocol";

export interface Problem {
  severity: "error" | "warning";
  file: string;
  line: number;
  column: number;
  message: string;
  /** Its line, before the column and from it. */
  source: [string, string];
}

interface Status {
  packs: string;
  /** That of the game's latest reply. */
  number: number;
  /** These count the readings of the packs, and the changes to their pictures. */
  edition: number;
  pictures: number;
  changed: string[];
  in_fight: boolean;
  slipped: boolean;
  errors: number;
  warnings: number;
  problems: Problem[];
  trouble: string | null;
  behind: boolean;
  breaks: string[];
  trial: boolean;
  kept: string | null;
  words: Words;
}

const latest = { number: 0, pictures: 0 };
let shown = 0;
let sending = false;

async function caughtUp(reply: Reply): Promise<Reply> {
  const newest = reply.number < latest.number ? await httpTransport.look() : reply;
  shown = newest.number;
  return newest;
}

async function exchange(request: () => Promise<Reply>): Promise<Reply> {
  sending = true;
  try {
    return await caughtUp(await request());
  } finally {
    sending = false;
  }
}

/** A reload may overtake a reply, and a picture may change though its name does not. */
export const transport: Transport = {
  ...httpTransport,
  look: () => httpTransport.look().then(caughtUp),
  send: (line, number) => exchange(() => httpTransport.send(line, number)),
  address: (art) => httpTransport.address(art) + (latest.pictures ? `&v=${latest.pictures}` : ""),
};

/** Null unless a folder is being previewed. The second is whether the server is still there. */
export function useStatus(): [Status | null, boolean] {
  const [state, setState] = useState<[Status | null, boolean]>([null, true]);
  useEffect(() => {
    let source: EventSource | null = null;
    // A browser has only six connections to a host, so a hidden tab gives its own up.
    const listen = () => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource(`preview${location.search}`);
      source.onerror = () => setState(([status]) => [status, false]);
      source.onmessage = ({ data }) => {
        const status: Status = JSON.parse(data);
        Object.assign(latest, { number: status.number, pictures: status.pictures });
        setState([status, true]);
        if (shown && status.number > shown && !sending)
          transport.look().then(transport.onChange, () => {});
      };
    };
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      source?.close();
      document.removeEventListener("visibilitychange", listen);
    };
  }, []);
  return state;
}

export const StatusContext = createContext<Status | null>(null);

export function usePreview() {
  const status = useContext(StatusContext);
  if (!status) throw new Error("Nothing is being previewed.");
  const say = (key: string, value: string | number = "") =>
    (status.words[key] ?? key).replace("{}", () => String(value));
  return { status, say };
}

type Answer<T> = Partial<T> & { error?: string };

export async function ask<T>(request: object, offline: string): Promise<Answer<T>> {
  try {
    const response = await fetch(`workshop${location.search}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    return response.ok ? await response.json() : ({ error: await response.text() } as Answer<T>);
  } catch {
    return { error: offline } as Answer<T>;
  }
}

/** A page of the Workshop. It is asked for again after each edit, and the last stands meanwhile. */
export function usePage<T>(request: object): Answer<T> {
  const { status, say } = usePreview();
  const [page, setPage] = useState<Answer<T>>({});
  useEffect(() => {
    let wanted = true;
    // Not at every letter of a search.
    const wait = setTimeout(async () => {
      const answer = await ask<T>(request, say("offline"));
      if (wanted) setPage(answer);
    }, 60);
    return () => {
      wanted = false;
      clearTimeout(wait);
    };
  }, [JSON.stringify(request), status.edition]);
  return page;
}
