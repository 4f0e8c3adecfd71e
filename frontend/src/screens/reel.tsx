/** Shows the last line's deals and blows briefly. Nothing waits for it: the story tells the same. */

import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../cards/face";
import { useGame } from "../game";
import { CHROME, Icon } from "../icons/icon";
import { useKeys } from "../keys";
import type { Attack, Deal, Reply } from "../transport/protocol";

const MOST_DEALT = 7;
const MOST_BLOWS = 6;
const MILLISECONDS = { deal: 1900, attack: 620 };

function shots({ events }: Reply): (Deal | Attack)[] {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  const deal = events.findLast((event) => event.type === "deal" && event.revealed.length);
  const blows = events.filter((event) => event.type === "attack").slice(-MOST_BLOWS);
  return events.filter((event) => event === deal || blows.some((blow) => blow === event));
}

export function Reel() {
  const { reply, word } = useGame();
  const [[of, reached], setReached] = useState([reply, 0] as const as [Reply, number]);
  const step = of === reply ? reached : 0;
  const shot = shots(reply)[step];
  const skip = () => setReached([reply, Infinity]);
  useKeys(() => {
    if (shot) skip();
    return false;
  });
  useEffect(() => {
    if (!shot) return;
    const timer = setTimeout(() => setReached([reply, step + 1]), MILLISECONDS[shot.type]);
    return () => clearTimeout(timer);
  }, [reply, shot, step]);
  if (!shot) return null;
  return (
    <div class="reel">
      <div key={shot} class={`shot ${shot.type}`} aria-hidden="true">
        {shot.type === "deal" ? <Dealt deal={shot} /> : <Blow attack={shot} />}
      </div>
      <button type="button" class="button" onClick={skip}>
        {word("skip")}
      </button>
    </div>
  );
}

function Cameo({ id }: { id: string }) {
  const face = useGame().reply.faces?.[id];
  return (
    <div class="face">
      <div class="face-name">{face?.name ?? id}</div>
      <Portrait entry={face?.entry ?? null} />
    </div>
  );
}

function Dealt({ deal }: { deal: Deal }) {
  const { word } = useGame();
  const spare = deal.revealed.length - MOST_DEALT;
  const shown = deal.revealed.filter(({ fate }, n) => fate !== "unfit" || n >= spare);
  return (
    <>
      {shown.slice(0, MOST_DEALT).map(({ card, danger, fate }, n) => (
        <div class={`cameo ${fate}`} style={{ "--order": n }}>
          <Cameo id={card} />
          <b class="seal">{danger}</b>
          <span class="fate">{word(`fate_${fate}`)}</span>
        </div>
      ))}
    </>
  );
}

function Blow({ attack }: { attack: Attack }) {
  const { word } = useGame();
  return (
    <>
      <div class="cameo striking">
        <Cameo id={attack.attacker} />
      </div>
      <Icon name={attack.ranged ? CHROME.shot : CHROME.blow} />
      <div class={`cameo ${attack.missed ? "" : "struck"}`}>
        <Cameo id={attack.target} />
        <b class="wounds">
          {attack.missed ? word("missed") : `−${attack.wounds}`}
          {attack.hp_left <= 0 && <Icon name={CHROME.slain} />}
        </b>
      </div>
    </>
  );
}
