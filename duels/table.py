"""The table of ratings, for the world or one country."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.names import name_key
from duels.models import Rating
from leaderboard.desk.cases import name_on_tables
from leaderboard.rows import page_of


def name_row(row: Rating) -> None:
    """A barred player or a blocked name is left off, as on every table. It saves nothing."""
    row.name, is_shown = name_on_tables(row.player_id, row.player.name)
    row.name_key, row.listed = name_key(row.name), is_shown and row.duels > 0


def read_ratings(country: str, reader: UUID | None, *, skip: int, limit: int) -> dict[str, Any]:
    """Provisional ratings come after the others, so that one lucky duel tops no table."""
    rows = Rating.objects.filter(listed=True).select_related("player")
    if country:
        rows = rows.filter(player__country=country)
    found = list(rows.order_by("provisional", "-mu", "id")[skip : skip + limit + 1])
    own = rows.filter(player=reader).first() if reader else None
    return {
        "results": [_row(rank, row, reader) for rank, row in enumerate(found[:limit], skip + 1)],
        "has_more": len(found) > limit,
        "me": own and _row(_rank_of(own, rows), own, reader),
    }


def own_rating(player_id: UUID | None) -> dict[str, Any] | None:
    """None until a duel has counted."""
    row = Rating.objects.filter(player=player_id, duels__gt=0).first() if player_id else None
    if row is None:
        return None
    world, country = Rating.objects.filter(listed=True), row.player.country
    at_home = world.filter(player__country=country)
    return {
        **_figures(row),
        "world": _rank_of(row, world) if row.listed else None,
        "country": _rank_of(row, at_home) if row.listed and country else None,
    }


def _rank_of(row: Rating, rows: QuerySet[Rating]) -> int:
    higher = Q(mu__gt=row.mu) | Q(mu=row.mu, id__lt=row.id)
    before = Q(provisional__lt=row.provisional) | Q(higher, provisional=row.provisional)
    return rows.filter(before).count() + 1


def _figures(row: Rating) -> dict[str, Any]:
    return {"rating": round(row.mu), "provisional": row.provisional, "duels": row.duels}


def _row(rank: int, row: Rating, reader: UUID | None) -> dict[str, Any]:
    return {
        "rank": rank,
        "id": row.id,
        "name": row.name,
        "country": row.player.country,
        "page": page_of(row.name) if row.player.has_page else None,
        **_figures(row),
        "mine": row.player_id == reader,
    }
