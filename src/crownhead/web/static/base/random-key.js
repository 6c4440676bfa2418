/** A key that nothing else has. `crypto.randomUUID` is missing on a plain-HTTP network. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
