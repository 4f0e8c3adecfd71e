/** A card or square to click. Each click narrows the moves, until one is left to play. */

import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { sending, useGame } from "../game";
import type { Card } from "../page";

/** Whether a click plays a card's only move, as at a table, or first shows what it would do. */
export const PlaysAtOnce = createContext(false);

interface Props {
  id: string;
  class: string;
  name: string;
  moves: string[];
  /** The face to hold up when it is clicked. */
  card?: Card | null;
  children: ComponentChildren;
}

export function Pickable({ id, name, card = null, children, ...props }: Props) {
  const game = useGame();
  const { selection, select, actions } = game;
  const moves = props.moves.filter((move) => actions.get(move)?.closed === null);
  const picked = selection?.ids.includes(id) ?? false;
  const shared = selection ? moves.filter((move) => selection.moves.includes(move)) : [];
  const left = shared.length ? shared : moves;
  const atOnce = useContext(PlaysAtOnce);
  // A click on a second card of the same side may only be a change of mind, so it plays nothing.
  const fellow =
    card && selection?.card?.name.spans[0]?.role === card.name.spans[0]?.role && shared.length > 0;
  const only =
    atOnce && !picked && !fellow && left.length === 1 ? actions.get(left[0] ?? "") : undefined;
  const pick = () => {
    const earlier = shared.length && selection ? selection.ids : [];
    select(picked ? null : { ids: [...earlier, id], moves: left, card });
  };
  const waiting = moves.length && !selection?.moves.length;
  const state = picked ? "picked" : shared.length ? "target" : waiting ? "ready" : "idle";
  const gist = only && [only.label, only.detail.text].filter(Boolean).join(": ");
  return (
    <div class={`pickable ${props.class}`} data-state={state}>
      {children}
      {only ? (
        <button
          type="button"
          class="pick"
          aria-label={gist}
          title={gist}
          {...sending(game, only.command)}
        />
      ) : (
        (moves.length > 0 || card) && (
          <button
            type="button"
            class="pick"
            aria-label={name}
            aria-pressed={picked}
            onClick={pick}
          />
        )
      )}
    </div>
  );
}
