/** A game with a map: the hero at the left, the chart in the middle, and the page at the right. */

import { ActionList } from "../actions/list";
import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import { Chart } from "../map/chart";
import { type Block, cardsIn } from "../page";
import { Book, Heading, Remarks, Scroll, Story } from "./parts";
import { Reel } from "./reel";

/** More cards than this need the room that the map has. */
const CARDS_BESIDE_MAP = 3;
const PLACED_ELSEWHERE = ["map", "hand", "tally"];

const isMap = (block: Block) => block.kind === "map";

export function Journey() {
  const { reply, word } = useGame();
  const { page, panels, fight, news } = reply;
  const asked = page.blocks.find(isMap);
  const map = asked ?? panels.map?.find(isMap);
  const crowded = !fight && cardsIn(page.blocks).length > CARDS_BESIDE_MAP;
  const reading = page.blocks.some((block) => block.kind === "passage");
  const inBook =
    !asked && (reply.mode !== "position" || reply.screen === "ended" || crowded || reading);
  const blocks = page.blocks.filter((block) => !isMap(block));
  return (
    <main
      data-hour={cardsIn(panels.tally ?? [])[0]?.tags[0]?.[1]}
      class={`journey ${fight ? "fighting" : ""} ${inBook ? "reading" : ""}`}
    >
      <div class="stage">
        {inBook && <Book />}
        <div class="stage-map" inert={inBook}>
          {map && <Chart map={map} />}
        </div>
        <Reel />
      </div>
      <div class="side">
        {!inBook && <Heading />}
        {!inBook && fight && (
          <Scroll class="fight dark from-top" label={word("page")}>
            <Blocks blocks={blocks} id="page" />
          </Scroll>
        )}
        <div class="paper leaflet">
          {!fight && news.length > 0 && (
            <Scroll class="news from-top" label={word("news")}>
              <Blocks blocks={news} id="news" />
            </Scroll>
          )}
          {!fight && !inBook && blocks.length > 0 && (
            <Scroll class="here-and-now from-top" label={word("page")}>
              <Blocks blocks={blocks} id="page" />
            </Scroll>
          )}
          <Scroll class="choices from-top" label={word("actions")}>
            <Remarks />
            <ActionList />
          </Scroll>
        </div>
      </div>
      <div class="shelf">
        <Story news={fight} />
        {panels.hand && (
          <Scroll class="hand dark" label={word("panel_hand")}>
            <Blocks blocks={panels.hand} id="hand" />
          </Scroll>
        )}
      </div>
      <Scroll class="panels paper" label={word("panel_hero")}>
        {Object.entries(panels)
          .filter(([name]) => !PLACED_ELSEWHERE.includes(name))
          .map(([name, shown]) => (
            <div key={name} class="panel" data-panel={name}>
              {name !== "hero" && !titled(shown[0]) && <h2>{word(`panel_${name}`)}</h2>}
              <Blocks blocks={shown} id={name} />
            </div>
          ))}
      </Scroll>
    </main>
  );
}

function titled(block?: Block): boolean {
  return (block?.kind === "table" || block?.kind === "cards") && block.title.text !== "";
}
