/** Tells a screen reader what each line brought, and keeps the focus from being lost. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../game";
import type { Block } from "../page";

function said(block: Block): string[] {
  if (block.kind === "passage") return block.paragraphs.map(({ text }) => text);
  return block.kind === "prose" ? [block.text.text] : [];
}

export function Announcer() {
  const { reply } = useGame();
  const last = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const note = ({ target }: Event) => {
      last.current = target instanceof HTMLElement ? target : null;
    };
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);
  useLayoutEffect(() => {
    for (const box of document.querySelectorAll(".from-top")) box.scrollTop = 0;
    // The control that sent the line was disabled meanwhile. In a long list, the place is kept.
    const kept =
      last.current?.isConnected && last.current.matches(":is(.others, .offers) :enabled");
    (kept ? last.current : document.querySelector("h1"))?.focus({ preventScroll: true });
    if (reply.game || reply.error) scrollTo(0, 0);
  }, [reply]);
  useLayoutEffect(() => scrollTo(0, 0), [reply.page.title]);
  const lines = [...reply.news, ...reply.remark, ...reply.page.blocks].flatMap(said);
  return (
    <div class="unseen" role="log" aria-live="polite">
      <p key={reply}>{lines.join(" ")}</p>
    </div>
  );
}
