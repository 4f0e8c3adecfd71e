/** Numbers from 0 to 1 that a key always repeats, so that a drawing looks the same each time. */
export function chance(key: string): () => number {
  let state = [...key].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2147483629, 7);
  return () => {
    state = ((state || 1) * 48271) % 2147483647;
    return state / 2147483647;
  };
}
