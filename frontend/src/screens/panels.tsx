/** The hero, their gear, the goals, and any other panel that has no place of its own. */

import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import type { Block } from "../page";
import { Scroll } from "./parts";

const PLACED_ELSEWHERE = ["map", "hand", "tally", "weather"];

export function Panels() {
  const { reply, word } = useGame();
  const shown = Object.entries(reply.panels).filter(([name]) => !PLACED_ELSEWHERE.includes(name));
  return (
    <Scroll class="panels paper" label={word("panel_hero")}>
      {shown.map(([name, blocks]) => (
        <div key={name} class="panel" data-panel={name}>
          {name !== "hero" && !titled(blocks[0]) && <h2>{word(`panel_${name}`)}</h2>}
          <Blocks blocks={blocks} id={name} />
        </div>
      ))}
    </Scroll>
  );
}

function titled(block?: Block): boolean {
  return (block?.kind === "table" || block?.kind === "cards") && block.title.text !== "";
}
