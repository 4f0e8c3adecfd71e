/** The title, the questions before a game, and handing over the screen. */

import { ActionList } from "../actions/list";
import { PlaysAtOnce } from "../actions/pickable";
import { Landscape } from "../art/landscape";
import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import { cardsIn } from "../page";
import { Heading, Remarks } from "./parts";

export function Menu() {
  const { reply, word } = useGame();
  const { page } = reply;
  const cards = cardsIn(page.blocks);
  const onCards = cards.flatMap((card) => (card.moves.length === 1 ? card.moves : []));
  const pictured = cards.length + page.actions.filter((action) => action.entry).length;
  const wide = pictured > 3 || page.actions.length > 20;
  const form = page.title === word("title") ? "title" : wide ? "wide paper" : "paper";
  return (
    <main class="menu">
      <Landscape />
      <div class={`menu-page ${form}`}>
        <Heading />
        <Remarks />
        <Blocks blocks={reply.news} id="news" />
        <PlaysAtOnce.Provider value={true}>
          <Blocks blocks={page.blocks} id="page" />
        </PlaysAtOnce.Provider>
        <ActionList except={onCards} />
      </div>
    </main>
  );
}
