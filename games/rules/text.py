"""Text from a file's bytes, however it was saved."""

import codecs


def decode_text(data: bytes) -> str:
    """Read UTF-8 and UTF-16, with or without a byte-order mark, and else Windows' old code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a mark, UTF-16 shows in the zero bytes of its first two characters.
    if data[0:4:2] == b"\0\0" and data[1]:
        return data.decode("utf-16-be", "replace")
    if data[1:4:2] == b"\0\0" and data[0]:
        return data.decode("utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("windows-1252", "replace")
