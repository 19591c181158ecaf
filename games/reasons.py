"""Why a run is not ranked. The database holds a code, so the words can change or be translated."""

from enum import StrEnum
from typing import Any

from django.db import models
from django.utils import translation
from django.utils.translation import gettext_noop


class Reason(StrEnum):
    """Its name is its code, which never changes. As text it is the English sentence."""

    REFUSED_MOVE = gettext_noop("This game holds a move that the rules do not allow.")
    WRONG_OUTCOME = gettext_noop("The moves of this game do not lead to the result that was sent.")
    EARLY = gettext_noop("This game's clock ran ahead of the server's, so it is not ranked.")
    LATE = gettext_noop("Your moves reached the server too late, so this game is not ranked.")
    PAUSED = gettext_noop("This game was paused, so it is not ranked.")
    HINTED = gettext_noop("You used a hint, so this game is not ranked.")
    NO_POINTS = gettext_noop("This game has no points, so there is nothing to rank.")
    NOT_SOLVED = gettext_noop("The board was not solved, so there is no time to rank.")
    SET_ASIDE = gettext_noop("The server could not check this game, so it is not ranked.")

    # For an attempt at the daily.
    FORFEITED = gettext_noop("You started another Pipes board, so this attempt is unsolved.")
    DAY_CLOSED = gettext_noop("This attempt was not finished before its day closed.")
    NOT_FIRST = gettext_noop(
        "You had started another attempt that day. Only the first one is ranked."
    )
    SOLVED_APART = gettext_noop(
        "The server did not follow this solve, so it keeps your streak but is not ranked."
    )

    # For an attempt at the giant.
    WEEK_CLOSED = gettext_noop("This attempt was not finished before its week closed.")
    NOT_FIRST_OF_WEEK = gettext_noop(
        "You had started another attempt that week. Only the first one is ranked."
    )

    @property
    def code(self) -> str:
        return self.name.lower()


_BY_CODE = {reason.code: reason for reason in Reason}
_CODES: dict[str, str] = {reason: reason.code for reason in Reason}


def to_code(reason: str) -> str:
    """Text that is none of ours, such as another program's, is kept as it is."""
    return _CODES.get(reason, reason)


def from_code(code: str) -> str:
    return _BY_CODE.get(code, code)


def in_words(reason: str) -> str:
    """In the reader's language."""
    return translation.gettext(reason.value) if isinstance(reason, Reason) else reason


class ReasonField(models.TextField):
    """A `Reason` in Python, and its code in the database and in queries."""

    def from_db_value(self, value: str, *_: Any) -> str:
        return from_code(value)

    def get_prep_value(self, value: Any) -> str:
        return to_code(super().get_prep_value(value))
