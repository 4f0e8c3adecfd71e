/** What the page and its worker say to each other. */

export type Bytes = Uint8Array<ArrayBuffer>;
/** Files of the saves folder, by name. Null is one that has been deleted. */
export type Changes = Map<string, Bytes | null>;

export interface Start {
  /** The address of the site's folder. */
  home: string;
  python: string;
  game: string;
  sizes: Record<string, number>;
  /** The cache that holds the image of Python's memory. */
  cache: string;
  /** Whether to do without that image. */
  cold: boolean;
}

export type ToWorker =
  { start: Start } | { files: Map<string, Bytes> } | { request: object; upload?: Bytes };

export interface Progress {
  stage: "opening" | "fetching" | "preparing";
  share: number | null;
}
export interface Failure {
  cause: "unfetched" | "mistyped" | "stopped";
  detail: string;
}

/** Requests are answered in order. */
export type FromWorker =
  { progress: Progress } | { failure: Failure } | { answer: string; changes: Changes };

/** Where Python finds the file that came with a request. */
export const UPLOAD = "/tmp/upload";

export const imageCache = (id: string) => `realm:${id}:python`;
