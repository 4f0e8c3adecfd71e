/** Numbers take the listed actions, Enter the default one, and Escape backs out. */

import { type Game, useGame } from "../game";
import { useKeys } from "../keys";
import type { Action } from "../page";

/** The command that puts away a sheet or a help page. */
export const CLOSE = "look";

export function numbered({ reply, selection, actions }: Game): Action[] {
  if (selection?.moves.length) return selection.moves.flatMap((move) => actions.get(move) ?? []);
  return reply.page.actions.filter(
    (action) => action.first || action.default || reply.mode === "confirm",
  );
}

export function unnumbered(game: Game): Action[] {
  const shown = new Set(numbered(game).map((action) => action.command));
  return game.reply.page.actions.filter((action) => !shown.has(action.command));
}

export function useShortcuts(): void {
  const game = useGame();
  useKeys((key, target) => {
    if (key === "Escape") {
      if (game.selection) game.select(null);
      else if (game.reply.mode === "opened") game.send(CLOSE);
      return false;
    }
    const listed = numbered(game);
    const entered = key === "Enter" && !target.closest("button, a, [role=button]");
    const action = entered ? listed.find((each) => each.default) : listed[Number(key) - 1];
    if (!action || action.closed) return false;
    game.send(action.command);
    return true;
  });
}
