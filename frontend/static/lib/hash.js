/**
 * A 32-bit stand-in for a text. Devices store it, so it must never change.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 0x01000193) ^ letter.charCodeAt(0)) >>> 0;
  return hash;
}
