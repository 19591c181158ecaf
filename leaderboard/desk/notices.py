"""What a run's player is told about it: codes with figures, put into words when they are read."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

# {"code": one of those below, and the figures for its gaps}
Notice = dict[str, Any]

WORDS: dict[str, Any] = {
    "held": gettext_lazy(
        "This game is waiting for a moderator, because its timing shows %(signs)s. "
        "It stays off the tables until it is approved."
    ),
    "many_names": gettext_lazy(
        "This game is waiting for a moderator, because you have used many names on this table. "
        "It stays off the tables until it is approved, or entered under one of your first names."
    ),
    "hide": gettext_lazy("A moderator took this game off the tables. Reason: %(reason)s"),
    "bar": gettext_lazy("A moderator barred you from the tables. Reason: %(reason)s"),
    "block": gettext_lazy(
        "A moderator blocked this name, so the game is off the tables. Reason: %(reason)s"
    ),
    "rename": gettext_lazy("A moderator changed your name on the tables. Reason: %(reason)s"),
    # Words that were stored before there were codes, and fit none.
    "other": "%(text)s",
}

SIGN_NAMES = {
    "inhuman_pace": pgettext_lazy("its timing shows", "an inhuman pace"),
    "even_gaps": pgettext_lazy("its timing shows", "machine-even gaps"),
    "no_look": pgettext_lazy("its timing shows", "no time to look"),
}


def in_words(notices: Sequence[Notice]) -> str:
    """A line for each."""
    return "\n".join(
        str(WORDS[notice["code"]]) % {**notice, "signs": _listed(notice.get("signs", []))}
        for notice in notices
    )


def sign_name(code: str) -> str:
    return str(SIGN_NAMES.get(code, code))


def _listed(signs: Sequence[str]) -> str:
    if len(signs) < 2:
        return "".join(map(sign_name, signs))
    gaps = {"earlier": _listed(signs[:-1]), "last": sign_name(signs[-1])}
    return pgettext("its timing shows", "%(earlier)s and %(last)s") % gaps
