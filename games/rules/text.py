"""Text from a file's bytes, however it was saved."""

from math import inf

from charset_normalizer import from_bytes

# Latin-1 takes any bytes, so a few stray ones spoil only their own line.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows' old code page. Zero bytes are padding, and are left out."""
    # Boards look nothing like prose, so the library is not to judge an encoding by their look.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, steps=1, chunk_size=1).best()
    return str(match).replace("\0", "")
