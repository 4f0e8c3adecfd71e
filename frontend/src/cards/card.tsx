/** A card block: a playing card, a face from the packs, or a player's plate. */

import { Pickable } from "../actions/pickable";
import { Words } from "../blocks/text";
import { sending, useGame } from "../game";
import type { Card } from "../page";
import { Face, Figures, Tags } from "./face";
import { codeOf, PlayingCard } from "./playing-card";

export function CardView({ card, id }: { card: Card; id: string }) {
  const [code, name] = [codeOf(card.name), card.name.text];
  const game = useGame();
  const side = card.name.spans[0]?.role;
  const rules = card.rules.map((rule) => (
    <p>
      <Words text={rule} />
    </p>
  ));
  if (code) {
    return (
      <Pickable id={id} class="held" name={name} moves={card.moves}>
        <PlayingCard code={code} name={name} />
        {rules}
      </Pickable>
    );
  }
  if (card.entry && !game.reply.game) {
    return (
      <div class="card offered">
        <Face card={card} />
        <div class="offers">
          {card.moves
            .flatMap((move) => game.actions.get(move) ?? [])
            .map(({ command, label, closed }) => (
              <button
                key={command}
                type="button"
                class="button"
                aria-label={label}
                {...sending(game, command, closed !== null)}
              >
                {label.replace(name, "").trim() || label}
              </button>
            ))}
        </div>
      </div>
    );
  }
  if (card.entry) {
    return (
      <Pickable
        id={id}
        class={`card ${side === "hero" ? "friend" : ""}`}
        name={name}
        moves={card.moves}
        card={card}
      >
        <Face card={card} />
      </Pickable>
    );
  }
  return (
    <Pickable id={id} class="plate" name={name} moves={card.moves}>
      <span class="plate-name">
        <Words text={card.name} />
      </span>
      <Figures figures={card.figures} />
      <Tags tags={card.tags} />
      {rules}
    </Pickable>
  );
}
