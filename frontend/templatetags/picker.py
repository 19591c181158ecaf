from typing import Any

from django import template

from games.catalog import CATALOG, FLOW, GRID_LABELS, PIPES, RUSH

register = template.Library()


@register.inclusion_tag("parts/game-picker.html")
def game_picker(
    *, every_game: bool = False, series: bool = False, custom: bool = False
) -> dict[str, Any]:
    """The fields of `games/pipes/picker.js`. Classic, Wrap and Flow are always offered."""
    listed = [game for game in CATALOG.values() if every_game and game not in (PIPES, FLOW)]
    return {
        "every_game": every_game,
        "series": series,
        "custom": custom,
        "listed_games": listed,
        "other_games": [game for game in listed if game is not RUSH],
        "grids": GRID_LABELS,
        "sizes": PIPES.options["size"],
    }
