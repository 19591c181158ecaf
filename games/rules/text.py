"""Text from a file's bytes, however it was saved."""

import codecs


def decode_text(data: bytes) -> str:
    """Read UTF-8 and UTF-16, with or without a byte-order mark, and else Windows' old code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a mark, UTF-16 shows in the zero byte of its first character.
    if len(data) > 1 and data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("windows-1252", "replace")
