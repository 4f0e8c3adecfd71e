/** A game without a map: its blocks laid on a table. */

import { ActionList } from "../actions/list";
import { PlaysAtOnce } from "../actions/pickable";
import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import { Book, Heading, Remarks, Scroll, Story } from "./parts";
import { Reel } from "./reel";

export function Tabletop() {
  const { reply, word } = useGame();
  const atTable = reply.mode === "position";
  const grid = reply.page.blocks.some((block) => block.kind === "board" && block.columns.length);
  return (
    <main class="tabletop">
      <div class="stage">
        {atTable ? (
          <Scroll
            class={`felt dark ${reply.screen} ${grid ? "gridded" : ""}`}
            label={word("table")}
          >
            <PlaysAtOnce.Provider value={true}>
              <Blocks blocks={reply.page.blocks} id="page" />
            </PlaysAtOnce.Provider>
          </Scroll>
        ) : (
          <Book />
        )}
        <Reel />
      </div>
      <div class="side">
        {atTable && <Heading />}
        <Scroll class="paper choices from-top" label={word("actions")}>
          <Remarks />
          <ActionList />
        </Scroll>
        <Story news />
      </div>
    </main>
  );
}
