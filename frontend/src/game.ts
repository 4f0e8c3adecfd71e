/** What every part of the screen may ask: the reply on show, and how to answer it. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Card } from "./page";
import type { Reply, Transport } from "./transport/protocol";

/** The cards and squares clicked so far, and the moves that they all take part in. */
export interface Selection {
  ids: string[];
  moves: string[];
  card: Card | null;
}

export interface Game {
  reply: Reply;
  transport: Transport;
  /** Controls that the place where the game runs adds to the main menu and the options. */
  extras: ComponentChildren;
  busy: boolean;
  /** The page's actions and the tools, by command. */
  actions: Map<string, Action>;
  send(line: string): void;
  fail(): void;
  word(key: string): string;
  selection: Selection | null;
  select(selection: Selection | null): void;
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("No reply is on show.");
  return game;
}

/** The attributes of a button that sends a command. */
export function sending(game: Game, command: string, closed = false) {
  return {
    "data-command": command,
    disabled: game.busy || closed,
    // The second half of a double click would land on the next page's button.
    onClick: (event: MouseEvent) => event.detail < 2 && game.send(command),
  };
}
