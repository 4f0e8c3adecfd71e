/** A page as the engine writes it: see realm/present/page.py and blocks.py. */

export interface Span {
  role: string;
  text: string;
}
export interface Text {
  text: string;
  spans: Span[];
}
export type Entry = [kind: string, id: string];
export type Point = [x: number, y: number];

export interface Action {
  command: string;
  label: string;
  detail: Text;
  closed: string | null;
  first: boolean;
  default: boolean;
  /** What it chooses, in a menu. */
  entry?: Entry;
}

export interface Figure {
  label: string;
  value: number;
  most: number | null;
  role: string;
}
interface Prose {
  kind: "prose";
  text: Text;
}
export interface Passage {
  kind: "passage";
  title: string;
  paragraphs: Text[];
  entry: Entry | null;
}
export interface Meter {
  kind: "meter";
  label: string;
  value: number;
  most: number;
  role: string;
}
export interface Card {
  kind: "card";
  name: Text;
  figures: Figure[];
  tags: [role: string, text: string][];
  rules: Text[];
  flavour: string;
  entry: Entry | null;
  moves: string[];
}
export interface Cards {
  kind: "cards";
  title: Text;
  cards: Card[];
}
interface Row {
  label: Text;
  cells: Text[];
  note: Text;
  entry: Entry | null;
}
export interface Table {
  kind: "table";
  title: Text;
  rows: Row[];
}
export interface Square {
  label: string;
  card: Card | null;
  face_down: boolean;
  marks: Text;
  moves: string[];
}
export interface BoardRow {
  label: Text;
  squares: Square[];
  note: Text;
  between: boolean;
}
export interface Board {
  kind: "board";
  rows: BoardRow[];
  spoken: Text[];
  columns: Text[];
  focus: [row: number, column: number] | null;
}

export interface Mark {
  kind: string;
  name: string;
  entry: Entry | null;
}
export interface Region {
  id: number;
  centre: Point;
  name: string;
  label: Point;
  terrain: string;
  colour: string;
  entry: Entry | null;
  terrain_entry: Entry | null;
  entered: boolean;
  hold: { name: string; entry: Entry; hostile: boolean } | null;
}
export interface Clearing {
  id: string;
  name: string;
  region: number;
  position: Point;
  danger: number;
  safe: boolean;
  quiet: boolean;
  title: string;
  summary: string;
  marks: Mark[];
  moves: string[];
}
export interface Path {
  ends: [string, string];
  run: Point[];
  passable: boolean;
  kind: string;
  toll: string;
}
export interface Exit {
  clearing: string;
  edge: string;
  glimpse: string;
  run: Point[];
  moves: string[];
}
export interface MapBlock {
  kind: "map";
  regions: Region[];
  clearings: Clearing[];
  paths: Path[];
  exits: Exit[];
  here: string;
  focus: string | null;
  caption: Text;
  spoken: Text[];
}

export type Block = Prose | Passage | Meter | Card | Cards | Table | Board | MapBlock;

export interface Page {
  title: string;
  blocks: Block[];
  actions: Action[];
  status: Text[];
  asking: string;
}

export function cardsIn(blocks: Block[]): Card[] {
  return blocks.flatMap((block) => {
    if (block.kind === "card") return [block];
    if (block.kind === "cards") return block.cards;
    if (block.kind !== "board") return [];
    return block.rows.flatMap((row) => row.squares.flatMap((square) => square.card ?? []));
  });
}
