/** The service worker: one whole version of the site, for when the network is gone. */

/** `realm publish` writes this before the code. `files` has the integrity of each. */
declare const SITE: { id: string; version: string; files: Record<string, string> };

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Extendable {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};
const HOME = worker.registration.scope;
const FAMILY = `realm:${SITE.id}:site:`;
const CACHE = FAMILY + SITE.version;
const PAGE = "index.html";
const LICENCES = "licences.txt";
/** Such a file is named for its contents, so any copy of it is right. */
const VERSIONED = /^[a-z]+-[0-9a-f]{12}\//;
const PATIENCE = 4000;

/** By its path within the site, so that two uploads of one game share a cache. */
const keyOf = (path: string) => `/${path}`;
const relatives = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** From the newest version that has it. A browser may be slow to retire an old worker. */
async function kept(path: string): Promise<Response | undefined> {
  for (const cacheName of (await relatives().catch(() => [])).reverse()) {
    const held = await caches.match(keyOf(path), { cacheName }).catch(() => undefined);
    if (held) return held;
  }
}

/** The page goes in last, so a cache that has it is whole. Only then do the others go. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const one = async ([path, integrity]: [string, string]) => {
    const held = VERSIONED.test(path) ? await kept(path) : undefined;
    const fresh = (cache: RequestCache) => fetch(HOME + path, { integrity, cache });
    const response = held ?? (await fresh("force-cache").catch(() => fresh("reload")));
    const copy = detached(response);
    if (path.endsWith(".wasm")) copy.headers.set("Content-Type", "application/wasm");
    await cache.put(keyOf(path), copy);
  };
  await Promise.all(Object.entries(SITE.files).map(one));
  const page = await fetch(HOME + PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(SITE.version)) throw new Error("Another version.");
  await cache.put(keyOf(PAGE), detached(page));
  for (const name of await relatives()) if (name !== CACHE) await caches.delete(name);
}

/** Without its address, which may be that of a redirect or of another upload. */
const detached = (response: Response) => new Response(response.body, response);

/** The host's page if it answers in time, so that one reload brings a new version. */
async function page(request: Request): Promise<Response> {
  const [asked, held] = [fetch(request, { cache: "no-cache" }), await kept(PAGE)];
  if (!held) return asked;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  return answer && answer.status < 400 ? answer : held;
}

addEventListener("install", (event) => {
  (event as Extendable).waitUntil(fill().then(() => worker.skipWaiting()));
});
addEventListener("activate", (event) => {
  (event as Extendable).waitUntil(worker.clients.claim());
});
// The cache may have been cleared since.
addEventListener("message", (event) => {
  (event as unknown as Extendable).waitUntil(kept(PAGE).then(async (held) => held ?? fill()));
});
addEventListener("fetch", (general) => {
  const event = general as Fetching;
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length);
  if (path === "" || path === PAGE) event.respondWith(page(request));
  else if (VERSIONED.test(path) || path === LICENCES)
    event.respondWith(kept(path).then((held) => held ?? fetch(request)));
});

export {};
