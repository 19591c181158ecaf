"""A room's code: easy to read out and to type, and one of 25 billion."""

import re
import secrets
import unicodedata

from django.utils.crypto import salted_hmac

# Without vowels a code spells no word, and no word around a pasted code passes for one.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 8

# Spaces and dashes may stand between its letters.
_LETTERS = rf"[{LETTERS}](?:[^\w/]*[{LETTERS}]){{{LENGTH - 1}}}"
_IN_LINK = re.compile(rf"/ROOM/({_LETTERS})(?![A-Z])")
_IN_TEXT = re.compile(rf"(?<![A-Z])(?<![A-Z]['’])({_LETTERS})(?![A-Z])")


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def topic_name(code: str) -> str:
    """It is learnt by reading the room, so the socket is no second way to try codes."""
    return f"{code}-{salted_hmac('rooms.topic', code, algorithm='sha256').hexdigest()[:20]}"


def read_code(typed: str) -> str | None:
    """The code in whatever was typed or pasted."""
    text = unicodedata.normalize("NFKC", typed).upper()
    found = _IN_LINK.search(text) or _IN_TEXT.search(text)
    return re.sub("[^A-Z]", "", found[1]) if found else None
