"""Guests who go by one name, and so compete for one row of a table."""

from uuid import UUID

import regex
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import LONGEST, clean_name, name_key
from accounts.ownership import check_name_free
from config.compiled import Compiled
from config.refusal import Refusal
from leaderboard.models import WORLD, Entry, Standing

VARIANT_NUMBERS = range(2, 100)


@Compiled
def _others_rows(table: str, holder: str, country: str, player: UUID) -> QuerySet[Standing, int]:
    rows = Standing.objects.filter(table=table, holder=holder, scope__in=[WORLD, country])
    return rows.exclude(entry__run__player=player).values_list("entry", flat=True)


def guest_holder(name: str) -> str:
    return f"name:{name_key(name)}"


def refuse_held_name(entry: Entry, player: Player) -> None:
    """Raise Refusal, with a free variant, if someone else holds the row that an entry is for.

    A player who has entered another game under the name since then has chosen to share the row.
    """
    if player.registered:
        return
    holding = _others_rows(entry.table, entry.holder, entry.country, player.id)
    if not holding:
        return
    where = {"table": entry.table, "holder": entry.holder}
    own = Entry.objects.filter(**where, run__player=player, withdrawn=False).exclude(run=entry.run)
    if not own.filter(id__gt=max(holding)).exists():
        raise Refusal(
            gettext("Another player has that name on this table, where a name has only one row."),
            "name_held",
            status=409,
            field="name",
            variant=free_variant(entry.table, entry.name, player),
        )


def free_variant(table: str, name: str, player: Player) -> str | None:
    """The name with a number, such that nobody else has entered under it on the table."""
    stem = "".join(regex.findall(r"\X", name)[: LONGEST - len(" 99")]).strip()
    variants = {guest_holder(f"{stem} {n}"): f"{stem} {n}" for n in VARIANT_NUMBERS}
    others = Entry.objects.filter(table=table, holder__in=variants).exclude(run__player=player)
    taken = set(others.values_list("holder", flat=True))
    free = (each for holder, each in variants.items() if holder not in taken)
    return next(filter(_is_allowed, free), None)


def _is_allowed(name: str) -> bool:
    try:
        check_name_free(clean_name(name))
    except ValidationError:
        return False
    return True
