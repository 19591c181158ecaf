// Text from a file's bytes, however it was saved.

/**
 * Reads UTF-8 and UTF-16, with or without a byte-order mark, and else Windows' old code page.
 * @param {ArrayBuffer | Uint8Array} data
 */
export function decodeText(data) {
  const bytes = new Uint8Array(data);
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero byte of its first character.
  if (first === 0xfe ? second === 0xff : first === 0 && second) return decode("utf-16be", bytes);
  if (first === 0xff ? second === 0xfe : first && second === 0) return decode("utf-16le", bytes);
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
