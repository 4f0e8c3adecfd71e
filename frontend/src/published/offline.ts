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
const PATIENCE = 4000;

/** By its path within the site, so that two uploads of one version share a cache. */
const keyOf = (path: string) => `/${path}`;
const kept = (path: string, cacheName = CACHE) =>
  caches.match(keyOf(path), { cacheName }).catch(() => undefined);
const relatives = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** The page goes in last, so a cache that has it is whole. */
async function fill(): Promise<void> {
  if (await kept(PAGE)) return;
  const [cache, earlier] = [await caches.open(CACHE), await relatives()];
  const one = async ([path, integrity]: [string, string]) => {
    // Only a file in a folder is named for its contents.
    const held = path.includes("/") ? await Promise.all(earlier.map((n) => kept(path, n))) : [];
    const fresh = (cache: RequestCache) => fetch(HOME + path, { integrity, cache });
    const response =
      held.find(Boolean) ?? (await fresh("force-cache").catch(() => fresh("reload")));
    await cache.put(keyOf(path), detached(response));
  };
  await Promise.all(Object.entries(SITE.files).map(one));
  const page = await fetch(HOME + PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(SITE.version)) throw new Error("Another version.");
  await cache.put(keyOf(PAGE), detached(page));
}

/** Without its address, which may be that of a redirect or of another upload. */
const detached = (response: Response) => new Response(response.body, response);

async function sweep(): Promise<void> {
  for (const name of await relatives()) if (name !== CACHE) await caches.delete(name);
}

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
  (event as Extendable).waitUntil(sweep().then(() => worker.clients.claim()));
});
// The browser, or the same game at another address, may have cleared the cache.
addEventListener("message", (event) => (event as unknown as Extendable).waitUntil(fill()));
addEventListener("fetch", (general) => {
  const event = general as Fetching;
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length);
  if (path === "" || path === PAGE) event.respondWith(page(request));
  else if (Object.hasOwn(SITE.files, path))
    event.respondWith(kept(path).then((held) => held ?? fetch(request)));
});

export {};
