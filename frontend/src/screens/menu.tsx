/** The title, the questions before a game, and handing over the screen. */

import { ActionList } from "../actions/list";

import { Landscape } from "../art/landscape";
import { Blocks } from "../blocks/blocks";
import { useGame } from "../game";
import { cardsIn } from "../page";
import { Heading, Remarks } from "./parts";

/** A longer title is set smaller, and may wrap. */
export const SHORT_TITLE = 6;

export function Menu() {
  const { reply, word, extras } = useGame();
  const { page } = reply;
  const cards = cardsIn(page.blocks);
  const onCards = cards.flatMap((card) => card.moves);
  const pictured = cards.length + page.actions.filter((action) => action.entry).length;
  const wide = pictured > 3 || page.actions.length > 20;
  const form = page.title === word("title") ? "title" : wide ? "wide paper" : "paper";
  return (
    <main class="menu">
      <Landscape />
      <div class={`menu-page ${form} ${page.title.length > SHORT_TITLE ? "long" : ""}`}>
        <Heading />
        <Remarks />
        <Blocks blocks={reply.news} id="news" />
        <Blocks blocks={page.blocks.filter((block) => block.kind !== "cards")} id="page" />
        <ActionList except={onCards} />
        <Blocks blocks={page.blocks.filter((block) => block.kind === "cards")} id="cards" />
        {form === "title" && extras}
      </div>
    </main>
  );
}
