// Icons are kept in many small files, so that a page fetches little more than it shows.
export const SHARDS = 256;

/** @param {string} name */
export function shardOf(name) {
  return [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0) % SHARDS;
}
