"""Finding entries by name through an index, however many there are."""

from django.db.models import QuerySet

from accounts.models import Player
from accounts.names import name_key
from leaderboard.entries import holder_for
from leaderboard.models import Entry, Table


def entries_named(name: str) -> QuerySet[Entry]:
    """The entries of guests and the account with this name, in any of its spellings."""
    return entries_with_key(name_key(name))


def entries_with_key(key: str) -> QuerySet[Entry]:
    renamed = Player.objects.filter(rulings__new_key=key, rulings__undone_at=None)
    accounts = [*Player.objects.filter(user__name_key=key), *renamed]
    holders = [f"name:{key}", *(holder_for(each, each.name) for each in accounts)]
    # The index starts with the table.
    return Entry.objects.filter(table__in=Table.objects.values("name"), holder__in=holders)
