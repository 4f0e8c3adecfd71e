/** What the front end asks of an engine, wherever that runs. */

import type { Action, Block, Entry, Page, Text } from "../page";

export type Words = Record<string, string>;

export interface Picture {
  icon: string | null;
  art: string | null;
}
export interface Prompt {
  command: string;
  label: string;
  field: string;
}
export interface Deal {
  type: "deal";
  danger: number;
  revealed: { card: string; danger: number; fate: "kept" | "unfit" | "excess" }[];
}
export interface Attack {
  type: "attack";
  attacker: string;
  target: string;
  ranged: boolean;
  missed: boolean;
  wounds: number;
  hp_left: number;
}

export interface Reply {
  number: number;
  stale: boolean;
  screen: "menu" | "setup" | "game" | "ended";
  game: string | null;
  mode: "position" | "opened" | "confirm" | "handover";
  fight: boolean;
  page: Page;
  news: Block[];
  log: Block[];
  remark: Block[];
  error: string | null;
  save_error: string | null;
  saved: string | null;
  /** Events of other types come too, and are told by `news` alone. */
  events: (Deal | Attack)[];
  faces?: Record<string, { name: string; entry: Entry | null }>;
  panels: Record<string, Block[]>;
  tools: Action[];
  prompts: Prompt[];
  pictures: Record<string, Picture>;
  words: Words;
}

export interface Route {
  place: string;
  path: string[];
  detail: Text;
  command: string | null;
  label: string;
  closed: string | null;
}

/** A failure that has words of its own, under `word`. Any other is a lost connection. */
export class Unreachable extends Error {
  constructor(readonly word: string) {
    super(word);
  }
}

export interface Transport {
  look(): Promise<Reply>;
  /** `number` is that of the reply on show, so that a line sent twice is played once. */
  send(line: string, number: number): Promise<Reply>;
  route(place: string): Promise<Route>;
  complete(typed: string): Promise<Action[]>;
  /** The words that are needed before any reply. */
  words(): Promise<Words>;
  /** Where the browser finds a pack's picture. */
  address(art: string): string;
  /** Set by the front end, to be given a reply that no line of its own asked for. */
  onChange?: (reply: Reply) => void;
}
