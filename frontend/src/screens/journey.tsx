/** A game with a map: the hero at the left, the chart in the middle, and the page at the right. */

import { ActionList } from "../actions/list";
import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import { Chart } from "../map/chart";
import { type Block, cardsIn } from "../page";
import type { Reply } from "../transport/protocol";
import { Panels } from "./panels";
import { Book, Heading, Remarks, Scroll, Story } from "./parts";
import { Reel } from "./reel";

/** More cards than this need the room that the map has. */
const CARDS_BESIDE_MAP = 3;

const isMap = (block: Block) => block.kind === "map";

/** Only `reading` covers the map. */
function layoutOf({ page: { blocks }, mode, screen, fight }: Reply) {
  if (blocks.some(isMap)) return "roaming";
  if (mode === "opened" || screen === "ended") return "reading";
  if (mode === "confirm") return "roaming";
  if (fight) return "fighting";
  if (blocks.some((block) => block.kind === "passage")) return "scene";
  const cards = cardsIn(blocks);
  // A counter has many actions too, which its cards would push out of sight.
  const priced = cards.filter((card) => card.figures.some(({ label }) => label === "gold"));
  return cards.length > CARDS_BESIDE_MAP || priced.length > 1 ? "reading" : "roaming";
}

export function Journey() {
  const { reply, word } = useGame();
  const { page, panels } = reply;
  const layout = layoutOf(reply);
  const map = page.blocks.find(isMap) ?? panels.map?.find(isMap);
  const hour = cardsIn(panels.tally ?? [])[0]?.tags[0]?.[1];
  return (
    <main class={`journey ${layout}`} data-hour={hour}>
      <div class="stage">
        {layout === "reading" && <Book />}
        <div class="stage-map" inert={layout === "reading"}>
          {map && <Chart map={map} whole={page.blocks.includes(map) && !map.focus} />}
        </div>
        <Reel />
      </div>
      <div class="side">
        {layout === "scene" ? (
          <Book>
            <Remarks />
            <ActionList />
          </Book>
        ) : (
          <Leaflet layout={layout} />
        )}
      </div>
      <div class="shelf">
        <Story news={layout === "fighting" || layout === "scene"} />
        {panels.hand && layout !== "scene" && (
          <Scroll class="hand dark" label={word("panel_hand")}>
            <Blocks blocks={panels.hand} id="hand" />
          </Scroll>
        )}
      </div>
      <Panels />
    </main>
  );
}

/** The actions, under as much of the page as is not shown elsewhere. */
function Leaflet({ layout }: { layout: ReturnType<typeof layoutOf> }) {
  const { reply, word } = useGame();
  const held = new Set(cardsIn(reply.panels.hand ?? []).flatMap((card) => card.moves));
  // Cards to be played from the hand are on the shelf already.
  const isHeld = (block: Block) =>
    block.kind === "cards" && block.cards.every((card) => card.moves.some((m) => held.has(m)));
  const blocks = reply.page.blocks.filter((block) => !isMap(block) && !isHeld(block));
  // In a fight, what follows the fighters is advice, and belongs with the actions.
  const ranks =
    layout === "fighting" ? blocks.findLastIndex(({ kind }) => kind === "cards") + 1 : 0;
  const part = (kind: string, label: string, shown: Block[]) =>
    shown.length > 0 && (
      <Scroll class={`${kind} from-top`} label={word(label)}>
        <Blocks blocks={shown} id={label} />
      </Scroll>
    );
  return (
    <>
      {layout !== "reading" && <Heading />}
      {part("fight dark", "fighters", blocks.slice(0, ranks))}
      <div class="paper leaflet">
        {layout !== "fighting" && reply.news.length > 0 && (
          <Scroll class="news from-top" label={word("news")}>
            <Blocks blocks={reply.news} id="news" />
          </Scroll>
        )}
        {layout !== "reading" && part("here-and-now", "page", blocks.slice(ranks))}
        <Scroll class="choices from-top" label={word("actions")}>
          <Remarks />
          <ActionList />
        </Scroll>
      </div>
    </>
  );
}
