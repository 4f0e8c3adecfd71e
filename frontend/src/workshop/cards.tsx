/** The author's cards, with the faces that they have in play. */

import { useState } from "preact/hooks";
import { Face } from "../cards/face";
import { CHROME, defaultIcon, Gallery, Icon } from "../icons/icon";
import type { Card } from "../page";
import type { Reply } from "../transport/protocol";
import { Search } from "./search";
import { transport, usePage, usePreview } from "./server";

interface Page {
  kinds: { kind: string; label: string; count: number }[];
  cards: { card: Card; kind: string; id: string; place: string }[];
  more: number;
  pictures: Reply["pictures"];
}

const AT_ONCE = 60;

export function Cards({ openScene }: { openScene(id: string): void }) {
  const { say } = usePreview();
  const [request, setRequest] = useState({ cards: "", search: "", most: AT_ONCE });
  const { kinds = [], cards, more, pictures = {}, error } = usePage<Page>(request);
  const narrow = (to: object) => setRequest({ ...request, most: AT_ONCE, ...to });
  const all = { kind: "", label: say("all"), count: kinds.reduce((n, k) => n + k.count, 0) };
  return (
    <div class="bench">
      <div class="finder">
        <Search value={request.search} set={(search) => narrow({ search })} />
        <ul class="picks" aria-label={say("kinds")}>
          {[all, ...kinds].map(({ kind, label, count }) => (
            <li key={kind}>
              <button
                type="button"
                data-kind={kind}
                aria-pressed={kind === request.cards}
                onClick={() => narrow({ cards: kind })}
              >
                <Icon name={defaultIcon("entry", kind || "deck") ?? CHROME.unknown} />
                <span>{label}</span> <small>{count}</small>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="scroll table-top" aria-label={say("cards")} tabIndex={0}>
        <Gallery.Provider value={{ pictures, address: transport.address }}>
          <ul class="faces">
            {cards?.map(({ card, kind, id, place }) => (
              <li key={`${kind}.${id}`}>
                <Face card={card} />
                <p class="source">
                  <code>{`${kind}.${id}`}</code> <code>{place}</code>
                  {kind === "scene" && (
                    <button
                      type="button"
                      class="small"
                      aria-label={say("open_named", card.name.text)}
                      onClick={() => openScene(id)}
                    >
                      {say("open_scene")}
                    </button>
                  )}
                </p>
              </li>
            ))}
          </ul>
        </Gallery.Provider>
        <p class="empty" role="status">
          {error ?? (cards?.length === 0 && say(request.search ? "nothing" : "no_cards"))}
          {!!more && (
            <button
              type="button"
              class="small"
              onClick={() => setRequest({ ...request, most: request.most + AT_ONCE })}
            >
              {say("show_more", Math.min(more, AT_ONCE))}
            </button>
          )}
        </p>
      </section>
    </div>
  );
}
