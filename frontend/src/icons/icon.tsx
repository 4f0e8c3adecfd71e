/** Icons by name. Those that the front end chooses are bundled, and a pack's are fetched. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { GameContext } from "../game";
import type { Entry } from "../page";
import type { Reply } from "../transport/protocol";
import defaults from "./defaults.json";
import { shardOf } from "./shard";

export const CHROME = defaults.chrome;

export function defaultIcon(group: keyof typeof defaults, key: string): string | undefined {
  const names: Record<string, string> = defaults[group];
  return Object.hasOwn(names, key) ? names[key] : undefined;
}

const outlines = new Map(Object.entries(BUNDLED_ICONS));
const shards = new Map<number, Promise<void>>();

function load(shard: number): Promise<void> {
  const loading =
    shards.get(shard) ??
    fetch(`${document.documentElement.dataset.assets ?? ""}icons/${shard}.json`)
      .then((response) => response.json())
      .then((found: Record<string, string>) => {
        for (const [name, outline] of Object.entries(found)) outlines.set(name, outline);
      })
      .catch(() => void shards.delete(shard));
  shards.set(shard, loading);
  return loading;
}

/** Path data in a square of 512. It is empty while it loads, and the fallback's if it fails. */
function useOutline(name: string, fallback = CHROME.unknown): string {
  const [tried, setTried] = useState("");
  useEffect(() => {
    if (!outlines.has(name)) load(shardOf(name)).then(() => setTried(name));
  }, [name]);
  return outlines.get(name) ?? (tried === name ? outlines.get(fallback) : "") ?? "";
}

export function Icon({ name, fallback }: { name: string; fallback?: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={useOutline(name, fallback)} />
    </svg>
  );
}

/** An icon within a drawing, centred on a point. */
export function Glyph(props: {
  name: string;
  size: number;
  x?: number;
  y?: number;
  class?: string;
}) {
  const { name, size, x = 0, y = 0 } = props;
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return <path class={props.class} transform={place} d={useOutline(name)} />;
}

/** The pictures of cards that are shown outside any game. */
export const Gallery = createContext<{
  pictures: Reply["pictures"];
  address(art: string): string;
} | null>(null);

export function usePicture(entry: Entry | null) {
  const [game, gallery] = [useContext(GameContext), useContext(Gallery)];
  const own = entry && (gallery ?? game?.reply)?.pictures[entry.join("/")];
  const fallback = defaultIcon("entry", entry?.[0] ?? "") ?? CHROME.unknown;
  return {
    icon: own?.icon ?? fallback,
    fallback,
    art: own?.art && (gallery ?? game?.transport)?.address(own.art),
  };
}

/** An entry's own art, or its icon. Art is only ever an image, in which no script can run. */
export function Picture({ entry }: { entry: Entry | null }) {
  const { icon, fallback, art } = usePicture(entry);
  return art ? <img class="icon art" src={art} alt="" /> : <Icon name={icon} fallback={fallback} />;
}
