/**
 * The names of all that this device keeps for one player.
 * @param {string} prefix of the player's storage
 */
export function storedNames(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return []; // Storage is blocked, so it holds nothing.
  }
}
