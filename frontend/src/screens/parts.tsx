/** What every screen has: a heading, what the engine has to say, and the story so far. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CLOSE } from "../actions/shortcuts";
import { PromptForm } from "../actions/typing";
import { Blocks } from "../blocks/blocks";
import { sending, useGame } from "../game";
import { CHROME, Icon } from "../icons/icon";

/** What follows the colon of a longer title is set beneath it. */
const LONG_TITLE = 30;

export function Heading() {
  const { page, game } = useGame().reply;
  const [title, gist] = page.title.length > LONG_TITLE ? page.title.split(/: (.*)/) : [page.title];
  return (
    <div class="heading">
      {game && page.asking && <span class="asking">{page.asking}</span>}
      <h1 tabIndex={-1}>
        {title}
        {gist && <span class="unseen">:</span>} {gist && <span class="subtitle">{gist}</span>}
      </h1>
    </div>
  );
}

export function Remarks() {
  const { reply, word } = useGame();
  const refusal = reply.error ?? (reply.stale ? word("stale") : null);
  return (
    <>
      {refusal && (
        <p key={reply} class="remark refusal" role="alert">
          {refusal}
        </p>
      )}
      {reply.remark.length > 0 && (
        <div class="remark">
          <Blocks blocks={reply.remark} id="remark" />
        </div>
      )}
    </>
  );
}

/** A box that may scroll, and so must be reachable by keyboard. */
export function Scroll(props: { class: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class={`scroll ${props.class}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

/** The page's blocks as an open book: a sheet, a help topic, a scene or the ending. */
export function Book({ children }: { children?: ComponentChildren }) {
  const game = useGame();
  const { reply, word } = game;
  // A page that a prompt's command opened, such as help, offers that prompt.
  const again = reply.prompts.find(({ command }) =>
    reply.page.title.toLowerCase().startsWith(`${command}:`),
  );
  return (
    <div class="book paper">
      {reply.mode === "opened" && (
        <button type="button" class="button corner" {...sending(game, CLOSE)}>
          {word("close")}
        </button>
      )}
      <Scroll class="leaf from-top" label={word("page")}>
        {reply.screen === "ended" && reply.mode === "position" && <Emblem />}
        <Heading />
        <Blocks blocks={reply.page.blocks} id="page" />
        {children}
        {again && <PromptForm key={reply.page.title} prompt={again} />}
      </Scroll>
    </div>
  );
}

/** The last paragraph of an ending is its verdict. */
function Emblem() {
  const last = useGame().reply.page.blocks.findLast((block) => block.kind === "prose");
  const lost = last?.text.spans[0]?.role === "bad";
  return (
    <div class="emblem" data-role={lost ? "bad" : "gold"}>
      <Icon name={lost ? CHROME.lost : CHROME.won} />
    </div>
  );
}

/** Without `news`, it stops short of what the page itself is telling. */
export function Story({ news }: { news: boolean }) {
  const { reply, word } = useGame();
  const fresh = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = fresh.current?.parentElement;
    if (box && fresh.current) box.scrollTop = fresh.current.offsetTop - 8;
  }, [reply]);
  if (!news && reply.log.length <= reply.news.length) return null;
  return (
    <div class="story paper">
      <h2>{word("story")}</h2>
      <Scroll class="story-text" label={word("story")}>
        <Blocks blocks={reply.log.slice(0, reply.log.length - reply.news.length)} id="log" />
        <div class="fresh" ref={fresh}>
          {news && <Blocks blocks={reply.news} id="news" />}
        </div>
      </Scroll>
    </div>
  );
}
