import { InlineCard, PLAYING_CARD } from "../cards/playing-card";
import type { Text } from "../page";

/** Styled words. They are only ever text nodes. */
export function Words({ text }: { text: Text | string }) {
  if (typeof text === "string") return <>{text}</>;
  const drawn = text.spans.map(({ role, text }) => {
    if (role === PLAYING_CARD) return <InlineCard code={text} />;
    return role ? <span data-role={role}>{text}</span> : text;
  });
  if (!text.spans.some(({ role }) => role === PLAYING_CARD)) return <>{drawn}</>;
  return (
    <>
      <span aria-hidden="true">{drawn}</span>
      <span class="unseen">{text.text}</span>
    </>
  );
}
