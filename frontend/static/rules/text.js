// Text from a file's bytes, however it was saved.

/**
 * Reads UTF-8 and UTF-16, with or without a byte-order mark, and else Windows' old code page.
 * @param {ArrayBuffer | Uint8Array} data
 */
export function decodeText(data) {
  const bytes = new Uint8Array(data);
  const [a, b, c, d] = bytes;
  // Without a mark, UTF-16 shows in the zero bytes of its first two characters.
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0)) return decode("utf-16be", bytes);
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && d === 0)) return decode("utf-16le", bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decode("windows-1252", bytes);
  }
}

/**
 * @param {string} encoding
 * @param {Uint8Array} bytes
 */
const decode = (encoding, bytes) => new TextDecoder(encoding).decode(bytes);
