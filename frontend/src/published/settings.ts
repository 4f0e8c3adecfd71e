/** What `realm publish` wrote into the page. */

interface Settings {
  /** Saves, locks and caches go by this, since hosts give each upload a new address. */
  id: string;
  version: string;
  /** The folders of the runtime and of the packs. */
  python: string;
  game: string;
  sizes: Record<string, number>;
  words: Record<string, string>;
}

export const SETTINGS: Settings = JSON.parse(
  document.getElementById("realm-site")?.textContent ?? "",
);

export function say(key: string, facts: Record<string, string | number> = {}): string {
  return (SETTINGS.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}
